//go:build unix

package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

// largeCorpus takes long enough to index that a build can be caught in the act.
func largeCorpus(t *testing.T) string {
	var text strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&text, "S%d ,", i)
		for n := range 40 {
			fmt.Fprintf(&text, "%d,", i*n*n%9973)
		}
		text.WriteString("\n")
	}
	return write(t, text.String())
}

func (c console) expectOnly(path, export string) {
	c.Helper()
	if got := c.run("export", "--index", path); got.stdout != export || c.run("verify", "--index", path).status != exitAnswered {
		c.Errorf("the index holds %+v", got)
	}
	if files, _ := filepath.Glob(path + "*"); len(files) != 1 {
		c.Errorf("the folder holds %q", files)
	}
}

func TestStoppedBuildsLoseNothing(t *testing.T) {
	const old = "old ,1,2,3,\n"
	c, large := newConsole(t), largeCorpus(t)
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		path := c.index(old)
		build := exec.Command("seqbayes", "index", large, "--index", path)
		check(t, build.Start())
		for drafts, deadline := []string(nil), time.Now().Add(time.Minute); len(drafts) == 0 && time.Now().Before(deadline); {
			drafts, _ = filepath.Glob(path + ".*")
		}
		check(t, build.Process.Signal(signal))
		if err := build.Wait(); err == nil || signal == syscall.SIGINT && build.ProcessState.ExitCode() != exitInterrupted {
			t.Errorf("after %v the build ended with %v", signal, err)
		}
		if signal == syscall.SIGKILL { // the draft is left to the next build, even one with nothing to do
			if got := c.run("index", write(t, old), "--index", path); !strings.Contains(got.stdout, "up to date") {
				t.Errorf("the next build gave %+v", got)
			}
		}
		c.expectOnly(path, old)
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	const old = "old ,1,2,3,\n"
	c, large := newConsole(t), largeCorpus(t)
	path := c.index(old)
	for _, blocks := range []string{"8", "1000", "12000"} {
		build := exec.Command("sh", "-c", `ulimit -f "$0"; exec seqbayes index "$1" --index "$2"`, blocks, large, path)
		if said, _ := build.CombinedOutput(); build.ProcessState.ExitCode() != exitFailed || !strings.Contains(string(said), "file too large; choose an --index") {
			t.Errorf("with room for %s blocks: %v, %s", blocks, build.ProcessState, said)
		}
		c.expectOnly(path, old)
	}
}

func TestOutputThatIsLostIsAFailure(t *testing.T) {
	c := newConsole(t)
	path := c.index("a ,1,2,3,\n")
	unwritable, err := os.Open(os.DevNull)
	check(t, err)
	defer unwritable.Close()
	for _, line := range []string{"--help", "--version", "predict --help", "predict 1", "export", "completion zsh"} {
		command := exec.Command("seqbayes", append(strings.Fields(line), "--index", path)...)
		command.Stdout = unwritable
		if err := command.Run(); command.ProcessState.ExitCode() != exitFailed {
			t.Errorf("%s ended with %v", line, err)
		}
	}
}

func TestAReadOnlyFolder(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root can write anywhere")
	}
	c := newConsole(t)
	path := c.index("old ,1,2,3,\n")
	check(t, os.Chmod(filepath.Dir(path), 0o500))
	defer func() { check(t, os.Chmod(filepath.Dir(path), 0o700)) }()
	if got := c.run("index", write(t, "new ,4,\n"), "--index", path); got.status != exitFailed || !strings.Contains(got.stderr, "permission denied") {
		t.Errorf("got %+v", got)
	}
	c.expectOnly(path, "old ,1,2,3,\n")
}

func TestABatchHoldsAConversationAndEndsQuietly(t *testing.T) {
	path := newConsole(t).index("a ,1,2,3,\n")
	var stderr bytes.Buffer
	batch := exec.CommandContext(t.Context(), "seqbayes", "predict", "--batch", "-", "--json", "--index", path)
	batch.Stderr = &stderr
	in, err := batch.StdinPipe()
	check(t, err)
	out, err := batch.StdoutPipe()
	check(t, err)
	check(t, batch.Start())
	answers := bufio.NewReader(out)
	for _, turn := range [][2]string{{"1\n", `"term":"2"`}, {"1 x\n", `{"line":2,"error"`}, {"\n1 2\r\n", `"term":"3"`}} {
		_, err = io.WriteString(in, turn[0])
		check(t, err)
		if answer, _ := answers.ReadString('\n'); !strings.Contains(answer, turn[1]) {
			t.Errorf("%q was answered with %q", turn[0], answer)
		}
	}
	check(t, out.Close())
	_, err = io.WriteString(in, "1\n")
	check(t, err)
	if err := batch.Wait(); err == nil || stderr.Len() > 0 {
		t.Errorf("a closed pipe ended the batch with %v and %q", err, stderr.String())
	}
}

func TestDownloadFetchesOnlyWhatIsNeeded(t *testing.T) {
	var fetched atomic.Int32
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		text, known := map[string]string{"/stripped.gz": "# Last Modified: one day\nA000001 ,1,2,\n", "/names.gz": "A000001 First\n"}[r.URL.Path]
		w.Header().Set("ETag", `"1"`)
		switch {
		case !known || r.UserAgent() != "seqbayes/"+version:
			w.WriteHeader(http.StatusForbidden)
		case r.Header.Get("If-None-Match") == `"1"`:
			w.WriteHeader(http.StatusNotModified)
		default:
			fetched.Add(1)
			packed := gzip.NewWriter(w)
			fmt.Fprint(packed, text)
			packed.Close()
		}
	}))
	defer site.Close()
	c, path := newConsole(t), filepath.Join(t.TempDir(), "index.db")
	expect := func(url string, status int, words string, files int32) {
		t.Helper()
		got := c.run("index", "--url", url, "--index", path)
		if n := fetched.Swap(0); got.status != status || !strings.Contains(got.stdout+got.stderr, words) || n != files {
			t.Errorf("fetched %d files, with %+v", n, got)
		}
		c.expectOnly(path, "A000001 ,1,2,\n")
	}
	expect(site.URL, exitAnswered, "Indexed 1 sequence, 2 terms and 1 name", 2)
	expect(site.URL, exitAnswered, "up to date", 0)
	expect(site.URL+"/elsewhere", exitFailed, "seqbayes index stripped.gz --names names.gz", 0)
	check(t, os.Truncate(path, 5000))
	expect(site.URL, exitAnswered, "Indexed", 2)
	if got := c.run("info", "--index", path); !strings.Contains(got.stdout, "one day") || !strings.Contains(got.stdout, site.URL) {
		t.Errorf("info gave %+v", got)
	}
}
