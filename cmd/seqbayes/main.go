// Seqbayes tells how probable each next term of an integer sequence is, with
// the sequences of the OEIS as its hypotheses. Run "seqbayes help" for its commands.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
)

// version is that of the program, as CHANGELOG.md and the release archives name it.
const version = "0.1.0"

// Exit statuses.
const (
	exitAnswered    = 0
	exitNoRows      = 1
	exitRefused     = 2
	exitFailed      = 3
	exitInterrupted = 130
)

// errNoRows ends a command whose answer, already printed, has no row.
var errNoRows = errors.New("no rows")

func main() { os.Exit(run(os.Args)) }

func run(args []string) int {
	app := newApp(args)
	var help output // package cli would ignore a failure to print it
	app.Writer = &help
	args, err := arrange(app, args)
	if err == nil {
		err = cmp.Or(app.Run(args), help.flush())
	}
	status := exitStatus(err)
	if status == exitInterrupted {
		notify("interrupted")
	} else if status > exitNoRows {
		notify(err.Error())
	}
	return status
}

func exitStatus(err error) int {
	_, malformed := errors.AsType[*corpus.FormatError](err)
	switch {
	case err == nil:
		return exitAnswered
	case errors.Is(err, errNoRows):
		return exitNoRows
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case query.IsRefusal(err), malformed, errors.Is(err, index.ErrOccupied), errors.Is(err, corpus.ErrTooLarge), errors.Is(err, corpus.ErrBadURL):
		return exitRefused
	}
	return exitFailed
}

// notify writes a notice or an error to stderr.
func notify(message string) {
	prefix := "seqbayes: "
	for line := range strings.SplitSeq(message, "\n") {
		fmt.Fprintln(os.Stderr, prefix+format.Plain(line))
		prefix = "  "
	}
}

func newApp(args []string) *cli.App {
	var commands []*cli.Command
	for _, kind := range query.Kinds() {
		commands = append(commands, queryCommand(kind))
	}
	commands = append(commands, showCommand(), indexCommand(), infoCommand(), verifyCommand(), exportCommand(),
		demoCommand(), evalCommand(), serveCommand(), completionCommand())
	for _, command := range commands {
		command.Flags = append(command.Flags, indexFlag())
		command.HideHelpCommand = true // "help" may be an id or a file
		command.OnUsageError = refuseUsage
		command.BashComplete = func(c *cli.Context) { complete(c, args) }
		command.Action = withRemedy(command.Action)
	}
	return &cli.App{
		Name:      "seqbayes",
		Usage:     "how probable is each next term of an integer sequence?",
		UsageText: "seqbayes COMMAND [TERMS] [FLAGS]",
		Description: "Try `seqbayes demo` for a tour, and `seqbayes COMMAND --help` for examples.\n" +
			"Until `seqbayes index` has indexed the OEIS, a small built-in corpus answers.\n" +
			"Exit status: 0 answered, 1 no row, 2 bad input, 3 index or I/O failure.",
		Version:              version,
		Commands:             commands,
		EnableBashCompletion: true,
		OnUsageError:         refuseUsage,
		ExitErrHandler:       func(*cli.Context, error) {}, // run decides the status
	}
}

func refuseUsage(c *cli.Context, err error, _ bool) error {
	return query.Refusef("%v; see `%s --help`", err, c.Command.HelpName)
}

// examples returns the part of a command's help that shows it in use.
func examples(command string, arguments ...string) string {
	lines := []string{"Examples:"}
	for _, args := range arguments {
		lines = append(lines, strings.TrimRight("  seqbayes "+command+" "+args, " "))
	}
	return strings.Join(lines, "\n")
}
