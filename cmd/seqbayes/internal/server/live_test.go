package server

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/seqbayes/seqbayes/index"
)

func (f *fixture) wantSequences(want int) {
	f.t.Helper()
	if status, o := f.api("info"); o.Sequences != want {
		f.t.Errorf("%d, %+v; want %d sequences", status, o, want)
	}
}

func needReplaceableFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot replace a file that is open")
	}
}

func TestRebuildsFailNoRequest(t *testing.T) {
	needReplaceableFiles(t)
	f := newFixture(t)
	ctx, stop := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	for _, target := range []string{"/api/predict?terms=7", "/api/search?terms=7", "/api/interleave?terms=7,7", "/"} {
		clients.Go(func() {
			for ctx.Err() == nil {
				if reply := f.get(target); reply.Code != http.StatusOK {
					t.Errorf("%s: %d %s", target, reply.Code, reply.Body)
					return
				}
				runtime.Gosched()
			}
		})
	}
	for n := 1; n <= 5; n++ {
		f.use(numbered(n), "")
		f.wantSequences(n)
	}
	stop()
	clients.Wait()
	if _, o := f.api("info"); o.Notice != "" {
		t.Errorf("the starter's notice outlived it: %s", o.Notice)
	}
}

func TestAnEditionClosesAfterItsLastRequest(t *testing.T) {
	f := newFixture(t)
	old, err := f.index.acquire()
	check(t, err)
	f.use(numbered(2), "")
	check(t, old.Index.Read(func(*index.Reader) {}))
	old.release()
	f.index.closing.Wait()
	if err := old.Index.Read(func(*index.Reader) {}); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("the old index is still open: %v", err)
	}
}

// damaged returns the fixture's index with one bit of a name flipped.
func (f *fixture) damaged() (sound, damaged []byte) {
	const name = "a name far from what opening reads"
	padding := strings.Repeat("x", 20_000)
	f.use(numbered(3), "s0 first\ns1 "+padding+name+padding+"\ns2 last\n")
	sound, err := os.ReadFile(f.path)
	check(f.t, err)
	return sound, bytes.Replace(sound, []byte(name), []byte("A"+name[1:]), 1)
}

func TestABadReplacementIsIgnored(t *testing.T) {
	needReplaceableFiles(t)
	f := newFixture(t)
	sound, damaged := f.damaged()
	for _, content := range [][]byte{damaged, sound[:len(sound)/2], nil} {
		check(t, os.WriteFile(f.path+".new", content, 0o600))
		check(t, os.Rename(f.path+".new", f.path))
		if _, err := f.index.refresh(); err == nil {
			t.Error("a bad index was accepted")
		}
		if changed, _ := f.index.refresh(); changed {
			t.Error("a bad index was tried twice")
		}
		f.wantSequences(3)
	}
	check(t, os.Remove(f.path))
	_, err := f.index.refresh()
	check(t, err)
	f.wantSequences(3)
	f.use(numbered(4), "")
	f.wantSequences(4)
}

func TestDamageInPlace(t *testing.T) {
	needReplaceableFiles(t)
	f := newFixture(t)
	sound, damaged := f.damaged()
	overwrite := func(content []byte, stamp int64) {
		check(t, os.WriteFile(f.path, content, 0o600))
		check(t, os.Chtimes(f.path, time.Time{}, time.Unix(stamp, 0)))
	}
	expect := func(status int) {
		t.Helper()
		for _, target := range []string{"/api/predict?terms=7", "/?model=predict&terms=7"} {
			if reply := f.get(target); reply.Code != status || strings.Contains(reply.Body.String(), "private") {
				t.Errorf("%s: got %d, want %d and no path: %.300s", target, reply.Code, status, reply.Body)
			}
		}
	}
	overwrite(damaged, 1)
	expect(http.StatusInternalServerError)
	if len(f.log) == 0 || !strings.Contains(f.log[0], f.path) {
		t.Errorf("the operator was told %q", f.log)
	}
	_, _ = f.index.refresh()
	expect(http.StatusServiceUnavailable)
	overwrite(sound, 2)
	_, _ = f.index.refresh()
	expect(http.StatusOK)
}

func TestServeWatchesAndStops(t *testing.T) {
	f := newFixture(t)
	told := make(chan string, 1)
	f.notify = func(message string) { told <- message }
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- f.Serve(ctx, listener) }()

	f.build(numbered(2), "")
	if message := <-told; !strings.Contains(message, "new index") {
		t.Error(message)
	}
	address := "http://" + listener.Addr().String() + "/api/show?id=s1"
	reply, err := http.Get(address)
	check(t, err)
	if reply.Body.Close(); reply.StatusCode != http.StatusOK {
		t.Error(reply.Status)
	}
	stop()
	check(t, <-served)
	if _, err := listener.Accept(); !errors.Is(err, net.ErrClosed) {
		t.Errorf("the listener is still open: %v", err)
	}
}
