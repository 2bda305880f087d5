package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index"
)

const indexVariable = "SEQBAYES_INDEX"

func indexFlag() cli.Flag {
	return &cli.StringFlag{Name: "index", Usage: "the index is at `PATH` (default: $" + indexVariable + ", or a file in your cache folder)"}
}

// A place is where the index is, or would be.
type place struct {
	path  string // "" if the user gave none and has no cache folder
	given bool   // by the user
}

func indexPlace(c *cli.Context) place {
	if c.IsSet("index") {
		return place{c.String("index"), true}
	}
	if path := os.Getenv(indexVariable); path != "" {
		return place{path, true}
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return place{}
	}
	return place{path: filepath.Join(cache, "seqbayes", "index.db")}
}

// check refuses a path from the user that cannot name a file.
func (p place) check() error {
	if _, name := filepath.Split(p.path); p.given && name == "" {
		return query.Refusef("the index is one file, so %q cannot be its path; give one such as %q", p.path, p.path+"index.db")
	}
	return nil
}

// buildCommand returns the command line that builds the index in this place.
func (p place) buildCommand(flags string) string {
	if !p.given {
		return "`seqbayes index" + flags + "`"
	}
	path := p.path
	if strings.ContainsAny(path, " \t'\"$&;()<>|*?[]#~!{}") {
		path = "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	return "`seqbayes index" + flags + " --index " + path + "`"
}

// openSource opens the index. The starter corpus stands in for a missing one,
// unless the user named it.
func openSource(c *cli.Context) (*query.Source, error) {
	p := indexPlace(c)
	if err := p.check(); err != nil {
		return nil, err
	}
	source, err := query.Open(c.Context, p.path, !p.given)
	if p.given && errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no index at %q; build it with %s", p.path, p.buildCommand(""))
	}
	if errors.Is(err, fs.ErrPermission) {
		return nil, fmt.Errorf("%w; mend the permissions, or choose another --index", err)
	}
	return source, err
}

// withRemedy adds to an action's error about the index file what to do about it.
func withRemedy(action cli.ActionFunc) cli.ActionFunc {
	return func(c *cli.Context) error {
		err, state := action(c), ""
		switch {
		case errors.Is(err, index.ErrOccupied):
			return fmt.Errorf("%w; choose another --index, or replace it with --force", err)
		case errors.Is(err, index.ErrDamaged):
			state = "The index is damaged"
		case errors.Is(err, index.ErrForeign):
			state = "Check the path. If it is right then the index is damaged"
		case errors.Is(err, index.ErrFormat):
			state = "Upgrade seqbayes or, to go on with this version"
		case errors.Is(err, syscall.ENOMEM):
			return fmt.Errorf("%w; the index is mapped whole, so raise the limit on virtual memory (ulimit -v)", err)
		default:
			return err
		}
		return fmt.Errorf("%w\n%s, rebuild with %s\nAdd FILE and --names FILE to build from files instead of a download",
			err, state, indexPlace(c).buildCommand(" --force"))
	}
}
