package main

import (
	"bufio"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
)

// serve starts a server, and returns its address. When the test ends, the
// server must take an interrupt as a request to stop cleanly.
func serve(t *testing.T, path string) string {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send an interrupt")
	}
	server := exec.Command("seqbayes", "serve", "--listen", "127.0.0.1:0", "--index", path)
	stdout, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() {
		check(t, server.Process.Signal(os.Interrupt))
		check(t, server.Wait())
	})
	line, err := bufio.NewReader(stdout).ReadString('\n')
	check(t, err)
	return regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line)
}

func TestTheAPIAnswersAsTheCommandLine(t *testing.T) {
	c := newConsole(t)
	path := c.starterIndex()
	address := serve(t, path)
	for _, kind := range query.Kinds() {
		for _, test := range [][2]string{{"1, 1, 2", "3"}, {"A45:8", "0"}, {"-77 5", "1"}, {"1.5", "1"}, {"1", "x"}, {"A999999", "1"}} {
			want := c.run(kind.Name, test[0], "--top", test[1], "--json", "--index", path)
			reply, err := http.Get(address + "api/" + kind.Name + "?" + url.Values{"terms": {test[0]}, "top": {test[1]}}.Encode())
			check(t, err)
			body, err := io.ReadAll(reply.Body)
			reply.Body.Close()
			check(t, err)
			var refusal struct{ Error string }
			check(t, json.Unmarshal(body, &refusal))
			same := reply.StatusCode == http.StatusOK && string(body) == want.stdout
			if want.status == exitRefused {
				same = reply.StatusCode == http.StatusBadRequest && "seqbayes: "+refusal.Error+"\n" == want.stderr
			}
			if !same {
				t.Errorf("%s %q: %s %s, want %+v", kind.Name, test, reply.Status, body, want)
			}
		}
	}
}

func TestServeSaysWhyItCannotStart(t *testing.T) {
	c := newConsole(t)
	c.withoutCache()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer taken.Close()
	for flag, want := range map[string]outcome{
		"--listen=8080":                     {status: exitRefused, stderr: "write it as 127.0.0.1:"},
		"--listen=":                         {status: exitRefused, stderr: "write it as 127.0.0.1:"},
		"--listen=" + taken.Addr().String(): {status: exitFailed, stderr: "choose another --listen"},
		"--index=missing.db":                {status: exitFailed, stderr: "there is no index"},
	} {
		if got := c.run("serve", flag); got.status != want.status || !strings.Contains(got.stderr, want.stderr) {
			t.Errorf("%s: %+v", flag, got)
		}
	}
}

func TestReportsStandAlone(t *testing.T) {
	c := newConsole(t)
	c.withoutCache()
	path, ids := filepath.Join(t.TempDir(), "report.html"), write(t, "A45\nA40\nA27\n")
	fetches := regexp.MustCompile(`<script|<img|<iframe|src=|url\(|@import|<link[^>]*href="[^d]|"NaN|Inf"`)
	for command, pictures := range map[string][]string{
		"demo": {"earliest example", "budget, as a share", "budget, in hypotheses", "bits", "expected mistakes", "lane 1", `class="reason"`, `class="range"`},
		"eval": {"top-1 accuracy", "budget used", "share of those that were right"},
	} {
		args := []string{command, "--html", path}
		if command == "eval" {
			args = append(args, "--holdout", ids)
		}
		if got := c.run(args...); got.status != exitAnswered || (got.stdout == "") != (command == "demo") {
			t.Fatalf("%s: %+v", command, got)
		}
		page, err := os.ReadFile(path)
		check(t, err)
		for _, want := range append(pictures, "<svg", "starter corpus", "CC BY-SA 4.0") {
			if !strings.Contains(string(page), want) {
				t.Errorf("the page of %s lacks %q", command, want)
			}
		}
		if found := fetches.Find(page); found != nil {
			t.Errorf("the page of %s holds %q", command, found)
		}
	}
}

func TestReportsDestroyNothing(t *testing.T) {
	c := newConsole(t)
	path, old, ids := c.index("a ,1,2,3,\n"), write(t, "old"), write(t, "a\n")
	folder := filepath.Dir(old)
	link := filepath.Join(t.TempDir(), "link")
	check(t, os.Link(path, link))
	// Holding out the only sequence fails, so an error about --html came before that.
	for target, want := range map[string]string{
		old:                                "every sequence would be held out",
		path:                               "is the index or an input",
		link:                               "is the index or an input",
		ids:                                "is the index or an input",
		folder:                             "is not a file",
		"":                                 "is not a file",
		filepath.Join(folder, "no", "way"): "cannot write",
	} {
		if got := c.run("eval", "--holdout", ids, "--html", target, "--index", path); got.status < exitRefused || !strings.Contains(got.stderr, want) {
			t.Errorf("--html %s: %+v", target, got)
		}
	}
	content, err := os.ReadFile(old)
	check(t, err)
	entries, err := os.ReadDir(folder)
	check(t, err)
	if string(content) != "old" || len(entries) != 1 || c.run("verify", "--index", path).status != exitAnswered {
		t.Errorf("left %q among %v, or harmed the index", content, entries)
	}
}
