package main

import (
	"slices"
	"strings"
	"unicode"

	"github.com/urfave/cli/v2"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index/lines"
)

// completionFlag ends the arguments of a request for completions.
const completionFlag = "--generate-bash-completion"

// arrange rewrites arguments as "seqbayes COMMAND FLAGS -- OPERANDS". That is
// the one order in which package cli reads flags after terms, and "-1" as a term.
func arrange(app *cli.App, args []string) ([]string, error) {
	program, args := args[:1:1], args[1:]
	completing := len(args) > 0 && args[len(args)-1] == completionFlag
	flags, operands, dangling := sortArguments(app, args)
	wantsHelp := slices.ContainsFunc(flags, func(f string) bool { return f == "-h" || f == "--help" || f == "-help" })
	if len(operands) > 0 && (operands[0] == "help" || operands[0] == "h") {
		wantsHelp, operands = true, operands[1:]
	}
	known := len(operands) > 0 && app.Command(operands[0]) != nil
	switch {
	case completing && known:
		return append(program, operands[0], completionFlag), nil
	case completing:
		return append(program, completionFlag), nil
	case slices.Contains(flags, "--version") || slices.Contains(flags, "-v"):
		return append(program, "--version"), nil
	case len(operands) == 0 && (wantsHelp || len(flags) == 0):
		return append(program, "--help"), nil
	case len(operands) == 0:
		return nil, query.Refusef("no command was given; see `seqbayes help`")
	case !known:
		return nil, unknownCommand(app, operands[0])
	case wantsHelp:
		return append(program, operands[0], "--help"), nil
	}
	if err := checkFlags(app.Command(operands[0]), flags); err != nil {
		return nil, err
	}
	if dangling {
		return nil, query.Refusef("%s needs a value; see `seqbayes %s --help`", args[len(args)-1], operands[0])
	}
	return slices.Concat(program, operands[:1], flags, []string{"--"}, operands[1:]), nil
}

// checkFlags refuses a flag that command does not have, as the user spelled it.
func checkFlags(command *cli.Command, flags []string) error {
	for _, flag := range flags {
		flag, _, _ = strings.Cut(flag, "=")
		if !slices.ContainsFunc(command.Flags, func(f cli.Flag) bool { return f.Names()[0] == flagName(flag) }) {
			return query.Refusef("%s has no flag %s; see `seqbayes %[1]s --help`", command.Name, lines.Quote(flag))
		}
	}
	return nil
}

// sortArguments separates flags, with their values, from operands. It reports
// whether the last argument is a flag that lacks its value.
func sortArguments(app *cli.App, args []string) (flags, operands []string, dangling bool) {
	for i := 0; i < len(args); i++ {
		switch name := flagName(args[i]); {
		case args[i] == "--":
			return flags, append(operands, args[i+1:]...), false
		case name == "":
			operands = append(operands, args[i])
		case !takesValue(app, name):
			flags = append(flags, args[i])
		case i+1 == len(args):
			return append(flags, args[i]), operands, true
		default:
			flags, i = append(flags, args[i]+"="+args[i+1]), i+1
		}
	}
	return flags, operands, false
}

// flagName returns arg without its dashes if it is a flag, and "" otherwise.
func flagName(arg string) string {
	name := strings.TrimLeft(arg, "-")
	if name == arg || name == "" || name[0] > unicode.MaxASCII || !unicode.IsLetter(rune(name[0])) {
		return ""
	}
	return name
}

// takesValue reports whether a flag takes a value, which is the same in every
// command that has it.
func takesValue(app *cli.App, name string) bool {
	return slices.ContainsFunc(app.Commands, func(command *cli.Command) bool {
		return slices.ContainsFunc(command.Flags, func(f cli.Flag) bool {
			withValue, ok := f.(*cli.StringFlag)
			return ok && withValue.Name == name
		})
	})
}

func unknownCommand(app *cli.App, word string) error {
	hint := "see `seqbayes help`"
	if strings.ContainsAny(word, "0123456789") {
		hint = "terms follow a command, as in `seqbayes guess 1 2 3`"
	}
	for _, command := range app.Commands {
		if len(word) >= 3 && strings.HasPrefix(command.Name, word[:3]) {
			hint = "did you mean `seqbayes " + command.Name + "`?"
		}
	}
	return query.Refusef("%s is not a command; %s", lines.Quote(word), hint)
}

// atMost refuses a command line with more than so many operands.
func atMost(c *cli.Context, operands int) error {
	if c.NArg() > operands {
		return query.Refusef("%s is one argument too many; see `%s --help`", lines.Quote(c.Args().Get(operands)), c.Command.HelpName)
	}
	return nil
}
