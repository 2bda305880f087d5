// Package store keeps write-once data in a sealed, checksummed bbolt file.
//
// A [Writer] loads arrays (bytes, read by offset) and tables (records, read by
// key) beside the target and renames the result into place. A [File] hands out
// no byte before this process has checked it, so damage yields [ErrDamaged]
// and never wrong data.
package store

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"sync"

	bolt "go.etcd.io/bbolt"
)

var (
	// ErrDamaged reports a file that is not as it was written.
	ErrDamaged = errors.New("damaged")
	// ErrForeign reports a file without the mark that a Writer leaves.
	ErrForeign = errors.New("not an index, or damaged")
)

// A File is an open sealed file. It is safe for concurrent use.
type File struct {
	file *os.File
	size int64
	seal seal

	mu      sync.RWMutex // held for reading during Read and Verify
	tx      *bolt.Tx     // read-only, so goroutines can share it; nil once closed
	cleanUp func()       // if not nil, runs after Close
}

// Open opens the sealed file at path. It checks the few pages that steer
// bbolt, and leaves the rest until they are read.
func Open(path string) (*File, error) {
	file, size, err := openRegular(path)
	if err != nil {
		return nil, err
	}
	s, err := readSeal(file, size)
	if err != nil {
		file.Close()
		return nil, err
	}
	db, err := openBolt(file, bolt.Options{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	return newFile(db, file, size, s)
}

// Recognize returns nil if the file at path came from a Writer, whether or
// not it is whole. It returns [ErrForeign] for any other file.
func Recognize(path string) error {
	file, _, err := openRegular(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return checkMark(file)
}

// openRegular opens path for reading. It refuses folders and devices, and
// pipes, which would block.
func openRegular(path string) (*os.File, int64, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, 0, errors.New("not a regular file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, err
	}
	info, err := file.Stat()
	if err != nil {
		file.Close()
		return nil, 0, err
	}
	return file, info.Size(), nil
}

// openBolt hands an open file to bbolt, which closes it in the end.
func openBolt(file *os.File, options bolt.Options) (*bolt.DB, error) {
	options.OpenFile = func(string, int, os.FileMode) (*os.File, error) { return file, nil }
	options.PageSize, options.NoStatistics = pageSize, true
	if options.Timeout == 0 {
		options.Timeout = lockTimeout
	}
	return bolt.Open(file.Name(), 0, &options)
}

func newFile(db *bolt.DB, file *os.File, size int64, s seal) (*File, error) {
	tx, err := db.Begin(false)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &File{file: file, size: size, seal: s, tx: tx}, nil
}

// Size returns the size of the file in bytes.
func (f *File) Size() int64 { return f.size }

// Read runs fn, the only scope in which arrays and tables may be read and
// their slices used. The first damage that fn meets unwinds it and becomes the
// error. The scope is that of one goroutine, and may not be nested.
func (f *File) Read(fn func()) (err error) {
	f.mu.RLock()
	defer f.mu.RUnlock()
	if f.tx == nil {
		return os.ErrClosed
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			err = damaged(string(cause))
		case interface{ Addr() uintptr }:
			err = damaged("a part of it cannot be read")
		default:
			panic(cause)
		}
	}()
	fn()
	return nil
}

// Fail unwinds the surrounding [File.Read] with [ErrDamaged] and the reason.
func Fail(reason string) { panic(failure(reason)) }

// failure is the panic that carries damage to Read.
type failure string

func damaged(reason string) error { return fmt.Errorf("%w: %s", ErrDamaged, reason) }

// failOnPanic is deferred around calls into bbolt, which panics on a bad page.
func failOnPanic() {
	if recover() != nil {
		Fail("a page is malformed")
	}
}

// Verify checks every byte of the file.
func (f *File) Verify() error {
	f.mu.RLock()
	defer f.mu.RUnlock()
	sum, err := f.seal.sumPages(f.file)
	if err == nil && sum != f.seal.Sum {
		err = damaged("its checksum does not match")
	}
	return err
}

// Close waits for running reads and releases the file. Later reads fail with
// [os.ErrClosed]. Closing twice is harmless.
func (f *File) Close() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.tx == nil {
		return nil
	}
	db := f.tx.DB()
	err := errors.Join(f.tx.Rollback(), db.Close())
	f.tx = nil
	if f.cleanUp != nil {
		f.cleanUp()
	}
	return err
}
