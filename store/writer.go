package store

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	// draftInfix joins the target's name to a random suffix in a draft's name.
	draftInfix = ".seqbayes-draft-"
	// lockTimeout bounds the wait for a file that another program holds locked.
	lockTimeout = 2 * time.Second
	// sweepGrace outlasts the moments in which a running Writer holds no lock:
	// just after it has made its draft, and just before it renames it.
	sweepGrace = 250 * time.Millisecond
	// maxLinks bounds a chain of symbolic links, which may be a circle.
	maxLinks = 40
)

// A Writer fills a draft file. It ends in Commit or Open, or else in Discard.
// It is not safe for concurrent use. The same calls give the same bytes.
type Writer struct {
	db     *bolt.DB // nil once the draft is finished
	file   *os.File
	target string
	seal   seal
}

// Create starts a draft beside path, and makes its folder if need be. With
// sizeHint at or above the final size, no time is lost in remapping the file.
func Create(path string, sizeHint int) (*Writer, error) {
	path = resolve(path)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	return create(path, 0o666, sizeHint)
}

// CreateTemporary starts a private draft that is only to be read through
// [Writer.Open]. Where the system allows, the file has no name from the start,
// so not even a killed process leaves it behind.
func CreateTemporary(sizeHint int) (*Writer, error) {
	w, err := create(filepath.Join(os.TempDir(), "temporary"), 0o600, sizeHint)
	if err == nil {
		w.remove()
	}
	return w, err
}

func create(target string, mode os.FileMode, sizeHint int) (*Writer, error) {
	file, err := os.OpenFile(target+draftInfix+rand.Text(), os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, err
	}
	w := &Writer{file: file, target: target}
	w.db, err = openBolt(file, bolt.Options{NoSync: true, NoGrowSync: true, InitialMmapSize: sizeHint})
	if err != nil {
		w.remove()
		return nil, err
	}
	return w, nil
}

// Commit seals the draft, syncs it and renames it over the target, whose
// permissions it keeps. Readers of the old file are not disturbed. It returns
// the size of the new file.
func (w *Writer) Commit() (size int64, err error) {
	defer w.Discard()
	if size, err = writeSeal(w.db, w.file, w.seal); err != nil {
		return 0, err
	}
	if old, err := os.Stat(w.target); err == nil {
		if err := w.file.Chmod(old.Mode().Perm()); err != nil {
			return 0, err
		}
	}
	if err := errors.Join(w.file.Sync(), w.db.Close()); err != nil {
		return 0, err
	}
	// On Windows, bbolt pads the file to the size of its mapping.
	if err := os.Truncate(w.file.Name(), size); err != nil {
		return 0, err
	}
	return size, os.Rename(w.file.Name(), w.target)
}

// Open seals the draft and opens it for reading. Closing the File removes it.
func (w *Writer) Open() (*File, error) {
	defer w.Discard()
	size, err := writeSeal(w.db, w.file, w.seal)
	if err != nil {
		return nil, err
	}
	s, err := readSeal(w.file, size)
	if err != nil {
		return nil, err
	}
	f, err := newFile(w.db, w.file, size, s)
	if err != nil {
		return nil, err
	}
	f.cleanUp, w.db = w.remove, nil
	return f, nil
}

// Discard abandons the draft. After Commit or Open it does nothing.
func (w *Writer) Discard() {
	if w.db != nil {
		w.db.Close()
		w.db = nil
		w.remove()
	}
}

// remove deletes the draft if it can. What it cannot delete falls to [Sweep].
func (w *Writer) remove() { os.Remove(w.file.Name()) }

// Sweep deletes, as far as it can, the drafts for path that killed processes
// left behind. It spares those of running Writers, which hold them locked.
func Sweep(path string) {
	folder, name := filepath.Split(resolve(path))
	entries, _ := os.ReadDir(filepath.Clean(folder))
	var idle []string
	for _, entry := range entries {
		draft := filepath.Join(folder, entry.Name())
		if strings.HasPrefix(entry.Name(), name+draftInfix) && !locked(draft) {
			idle = append(idle, draft)
		}
	}
	if len(idle) > 0 {
		time.Sleep(sweepGrace)
	}
	for _, draft := range slices.DeleteFunc(idle, locked) {
		os.Remove(draft)
	}
}

func locked(path string) bool {
	file, _, err := openRegular(path)
	if err != nil {
		return false
	}
	db, err := openBolt(file, bolt.Options{ReadOnly: true, Timeout: time.Nanosecond})
	if err == nil {
		db.Close()
	}
	return errors.Is(err, bolterrors.ErrTimeout)
}

// resolve follows symbolic links, so that a linked file is written where it
// lives, or is to live.
func resolve(path string) string {
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.EvalSymlinks(filepath.Dir(path)) // it exists, since the link does
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}
