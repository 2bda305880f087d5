package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/seqbayes/seqbayes/store"
)

func Example() {
	w, err := store.CreateTemporary(0)
	if err != nil {
		log.Panic(err)
	}
	defer w.Discard()
	if err := w.PutArray("greeting", []byte("hello, world")); err != nil {
		log.Panic(err)
	}
	if err := w.PutTable("squares", []store.Record{{Key: []byte("2"), Value: []byte("4")}}); err != nil {
		log.Panic(err)
	}
	f, err := w.Open()
	if err != nil {
		log.Panic(err)
	}
	defer f.Close()

	err = f.Read(func() {
		record, _ := f.Cursor("squares").Seek([]byte("2"))
		fmt.Printf("%s %s\n", f.Array("greeting").Slice(7, 12), record.Value)
	})
	fmt.Println(err)
	// Output:
	// world 4
	// <nil>
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var (
	sampleArray   = bytes.Repeat([]byte("0123456789"), 700)
	sampleRecords = func() (records []store.Record) {
		for i := range 400 { // enough for a branch page
			records = append(records, store.Record{Key: fmt.Appendf(nil, "key %04d", i), Value: fmt.Appendf(nil, "value %d", i*i)})
		}
		return records
	}()
)

func draft(t testing.TB, path string) *store.Writer {
	w, err := store.Create(path, 0)
	check(t, err)
	t.Cleanup(w.Discard)
	check(t, w.PutArray("array", sampleArray))
	check(t, w.PutTable("table", sampleRecords))
	return w
}

// write makes the sample file, and returns its path and content.
func write(t testing.TB) (string, []byte) {
	path := filepath.Join(t.TempDir(), "new folder", "store.db")
	size, err := draft(t, path).Commit()
	check(t, err)
	content, err := os.ReadFile(path)
	check(t, err)
	if int64(len(content)) != size {
		t.Fatalf("Commit reported %d bytes and wrote %d", size, len(content))
	}
	return path, content
}

// readAll reads everything, and fails the test on any byte that was not written.
func readAll(t testing.TB, f *store.File) error {
	return f.Read(func() {
		if !bytes.Equal(f.Array("array").All(), sampleArray) {
			t.Error("the array is wrong")
		}
		cursor := f.Cursor("table")
		for _, want := range sampleRecords {
			if got, ok := cursor.Seek(want.Key); !ok || !bytes.Equal(got.Key, want.Key) {
				store.Fail("a record is hidden")
			} else if !bytes.Equal(got.Value, want.Value) {
				t.Errorf("%s has the value %q", got.Key, got.Value)
			}
		}
	})
}

// expectDamage checks that an altered file gives no wrong byte, and does not verify.
func expectDamage(t testing.TB, path string, content []byte) {
	check(t, os.WriteFile(path, content, 0o600))
	f, err := store.Open(path)
	if err == nil {
		defer f.Close()
		if err = readAll(t, f); err == nil {
			err = f.Verify()
		}
	}
	if !errors.Is(err, store.ErrDamaged) && !errors.Is(err, store.ErrForeign) {
		t.Fatalf("an altered file of %d bytes gave %v", len(content), err)
	}
}

func TestAWholeFileIsPlainBbolt(t *testing.T) {
	path, _ := write(t)
	f, err := store.Open(path)
	check(t, err)
	check(t, errors.Join(readAll(t, f), f.Verify(), f.Close(), f.Close()))
	if err := readAll(t, f); !errors.Is(err, os.ErrClosed) {
		t.Errorf("a read after Close gave %v", err)
	}
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true})
	check(t, err)
	defer db.Close()
	check(t, db.View(func(tx *bolt.Tx) error { return <-tx.Check() }))
}

func TestFlippedBits(t *testing.T) {
	path, content := write(t)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 3000 {
		at := random.IntN(len(content))
		if i%2 == 0 { // the heads of pages steer bbolt, and the tail holds the seal
			at = min(at-at%4096+random.IntN(100), len(content)-1)
		}
		altered := bytes.Clone(content)
		altered[at] ^= 1 << random.IntN(8)
		expectDamage(t, path, altered)
	}
}

func TestOtherLengths(t *testing.T) {
	path, content := write(t)
	for length := 0; length < len(content); length += 256 {
		expectDamage(t, path, content[:length])
	}
	expectDamage(t, path, content[:len(content)-1])
	expectDamage(t, path, append(content, 0))
}

func TestTruncationUnderAReader(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a mapped file cannot be truncated")
	}
	path, _ := write(t)
	f, err := store.Open(path)
	check(t, err)
	defer f.Close()
	array := f.Array("array")
	check(t, f.Read(func() { array.All() }))
	check(t, os.Truncate(path, 0))
	if err := f.Read(func() { t.Errorf("read %q from nothing", bytes.Clone(array.All())) }); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("got %v, want damage", err)
	}
}

// FuzzPatch overwrites some bytes anywhere in the file.
func FuzzPatch(f *testing.F) {
	_, content := write(f)
	f.Add(uint(4096*3+10), []byte{0xFF, 0xFF})
	f.Add(uint(len(content)-8), []byte{0, 0, 0, 0, 0, 0, 0, 0})
	f.Fuzz(func(t *testing.T, at uint, patch []byte) {
		altered := bytes.Clone(content)
		copy(altered[at%uint(len(content)):], patch)
		if !bytes.Equal(altered, content) {
			expectDamage(t, filepath.Join(t.TempDir(), "patched.db"), altered)
		}
	})
}

func TestUnsortedRecordsAreRefused(t *testing.T) {
	w := draft(t, filepath.Join(t.TempDir(), "store.db"))
	if w.PutTable("backwards", []store.Record{sampleRecords[1], sampleRecords[0]}) == nil {
		t.Error("falling keys were accepted")
	}
}

func TestSweepSparesRunningWriters(t *testing.T) {
	path, _ := write(t)
	running := draft(t, path)
	check(t, os.WriteFile(path+".seqbayes-draft-KILLED", []byte("half a file"), 0o600))
	check(t, os.WriteFile(path+".backup", nil, 0o600))
	store.Sweep(path)
	_, err := running.Commit()
	check(t, err)
	if left, _ := filepath.Glob(path + "*"); len(left) != 2 || left[1] != path+".backup" {
		t.Errorf("the folder holds %q", left)
	}
}

func TestCommitKeepsLinksPermissionsAndReaders(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("these are Unix properties")
	}
	path, _ := write(t)
	link := filepath.Join(t.TempDir(), "link.db")
	check(t, errors.Join(os.Symlink(path, link), os.Chmod(path, 0o640)))
	old, err := store.Open(link)
	check(t, err)
	defer old.Close()

	w := draft(t, link)
	check(t, w.PutArray("more", sampleArray))
	size, err := w.Commit()
	check(t, errors.Join(err, readAll(t, old), old.Verify()))
	if info, err := os.Stat(path); err != nil || info.Size() != size || info.Mode().Perm() != 0o640 {
		t.Errorf("the linked file is %+v, %v", info, err)
	}
}

func TestALinkMayPrecedeItsFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege")
	}
	folder := t.TempDir()
	link := filepath.Join(folder, "link.db")
	check(t, os.Symlink(filepath.Join("elsewhere", "real.db"), link))
	_, err := draft(t, link).Commit()
	check(t, errors.Join(err, store.Recognize(filepath.Join(folder, "elsewhere", "real.db")), store.Recognize(link)))
}

func TestSweepsNeverBreakAWriter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file.db")
	for range 5 {
		var done atomic.Bool
		var sweeper sync.WaitGroup
		sweeper.Go(func() {
			for !done.Load() {
				store.Sweep(path)
			}
		})
		_, err := draft(t, path).Commit()
		done.Store(true)
		sweeper.Wait()
		check(t, err)
	}
}
