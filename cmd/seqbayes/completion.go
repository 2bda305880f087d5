package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
)

// Each script asks the program for the words that may follow those typed so far.
const (
	bashCompletion = `_seqbayes() {
	local words
	words=$("${COMP_WORDS[@]:0:COMP_CWORD}" ` + completionFlag + ` 2>/dev/null)
	COMPREPLY=($(compgen -W "$words" -- "${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _seqbayes seqbayes
`
	zshCompletion = `#compdef seqbayes
_seqbayes() {
	compadd -- ${(f)"$("${(@)words[1,CURRENT-1]}" ` + completionFlag + ` 2>/dev/null)"} || _files
}
compdef _seqbayes seqbayes
`
	fishCompletion = `complete -c seqbayes -a '(seqbayes (commandline -opc)[2..] ` + completionFlag + ` 2>/dev/null)'
`
)

func completionCommand() *cli.Command {
	return &cli.Command{
		Name: "completion", Usage: "print the completion script for bash, zsh or fish", Category: "Learn", ArgsUsage: "SHELL",
		Description: "Examples:\n  source <(seqbayes completion bash)\n  seqbayes completion fish | source",
		Action: func(c *cli.Context) error {
			scripts := map[string]string{"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion}
			script, known := scripts[c.Args().First()]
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
	if last := flagName(args[len(args)-2]); takesValue(c.App, last) {
		if kind, isQuery := query.Find(c.Command.Name); isQuery {
			for _, option := range kind.New().Options {
				if option.Name == last {
					words = option.Choices
				}
			}
		}
	} else {
		for _, flag := range c.Command.Flags {
			words = append(words, "--"+flag.Names()[0])
		}
	}
	fmt.Println(strings.Join(words, "\n"))
}
