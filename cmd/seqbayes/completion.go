package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
)

// Each script asks the program for the words that may follow those typed so far.
// Flags are offered only after a dash, so that they do not hide the names of files.
const (
	bashCompletion = `_seqbayes() {
	local words typed=${COMP_WORDS[COMP_CWORD]} hidden='-*'
	[[ $typed == -* ]] && hidden=
	words=$("${COMP_WORDS[@]:0:COMP_CWORD}" ` + completionFlag + ` 2>/dev/null)
	COMPREPLY=($(compgen -W "$words" -X "$hidden" -- "$typed"))
}
complete -o default -F _seqbayes seqbayes
`
	zshCompletion = `#compdef seqbayes
_seqbayes() {
	local -a offers=(${(f)"$("${(@)words[1,CURRENT-1]}" ` + completionFlag + ` 2>/dev/null)"})
	[[ $PREFIX == -* ]] || offers=(${offers:#-*})
	compadd -a offers || _files
}
compdef _seqbayes seqbayes
`
	fishCompletion = `complete -c seqbayes -a '(seqbayes (commandline -opc)[2..] ` + completionFlag + ` 2>/dev/null)'
`
)

var completionScripts = map[string]string{"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion}

func completionCommand() *cli.Command {
	return &cli.Command{
		Name: "completion", Usage: "print the completion script for bash, zsh or fish", Category: "Learn", ArgsUsage: "SHELL",
		Description: "Examples:\n  source <(seqbayes completion bash)\n  seqbayes completion fish | source",
		Action: func(c *cli.Context) error {
			script, known := completionScripts[c.Args().First()]
			if !known || c.NArg() > 1 {
				return query.Refusef("completion needs one shell: bash, zsh or fish")
			}
			_, err := os.Stdout.WriteString(script)
			return err
		},
	}
}

// complete prints the words that may follow args in c's command: the usual
// values of the flag just typed, or else the flags.
func complete(c *cli.Context, args []string) {
	var words []string
	switch last := flagName(args[len(args)-2]); {
	case last == "split":
		words = slices.Sorted(maps.Keys(splits))
	case takesValue(c.App, last):
		words = choices(c.Command.Name, last)
	case c.Command.Name == "completion":
		words = slices.Sorted(maps.Keys(completionScripts))
	default:
		for _, flag := range c.Command.Flags {
			words = append(words, "--"+flag.Names()[0])
		}
	}
	fmt.Fprintln(c.App.Writer, strings.Join(words, "\n"))
}

// choices returns the usual values of a query's flag, if they are few.
func choices(command, flag string) []string {
	if kind, isQuery := query.Find(command); isQuery {
		for _, option := range kind.New().Options {
			if option.Name == flag {
				return option.Choices
			}
		}
	}
	return nil
}
