package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
)

func htmlFlag() cli.Flag {
	return &cli.StringFlag{Name: "html", Usage: "write a page with charts, which needs no network, to `FILE`"}
}

// checkReport fails if the file that --html names could not or must not be
// written, so that this is known before the work that goes into it.
func checkReport(c *cli.Context) error {
	if !c.IsSet("html") {
		return nil
	}
	path := c.String("html")
	if info, err := os.Stat(path); path == "" || path == "-" || err == nil && !info.Mode().IsRegular() {
		return query.Refusef("--html: %q is not a file; give a name such as report.html", path)
	}
	for _, kept := range []string{indexPlace(c).path, c.String("holdout"), c.String("exclude")} {
		if kept != "" && sameFile(path, kept) {
			return query.Refusef("--html: %q is the index or an input; give another name, such as report.html", path)
		}
	}
	draft, _, err := createDraft(path)
	if err == nil {
		err = errors.Join(draft.Close(), os.Remove(draft.Name()))
	}
	return reportError(path, err)
}

// sameFile reports whether two paths lead to one file, or would if it were there.
func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA != nil && errB != nil && filepath.Dir(a) != a {
		return filepath.Base(a) == filepath.Base(b) && sameFile(filepath.Dir(a), filepath.Dir(b))
	}
	return os.SameFile(infoA, infoB)
}

// writeReport replaces the file that --html names, in one step or not at all.
func writeReport(c *cli.Context, content markup.HTML) error {
	path := c.String("html")
	draft, target, err := createDraft(path)
	if err != nil {
		return reportError(path, err)
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(string(content))
	if old, missing := os.Stat(target); err == nil && missing == nil {
		err = draft.Chmod(old.Mode().Perm())
	}
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), target)
	}
	if err == nil {
		notify("wrote " + path)
	}
	return reportError(path, err)
}

// createDraft creates a file beside the target, which is where path leads.
func createDraft(path string) (draft *os.File, target string, err error) {
	if target, err = filepath.EvalSymlinks(path); err != nil {
		target = path
	}
	draft, err = os.OpenFile(target+"."+rand.Text()[:8], os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return draft, target, err
}

// reportError blames the path that the user gave, and not the draft's.
func reportError(path string, err error) error {
	if err == nil {
		return nil
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("--html: cannot write %q: %w; choose a place where you can create a file", path, err)
}
