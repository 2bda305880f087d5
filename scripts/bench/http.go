package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/seqbayes/seqbayes/index/term"
)

// clients is how many connections a load keeps busy.
const clients = 64

var loopbackAddress = regexp.MustCompile(`127\.0\.0\.1:\d+`)

// A server is a process that listens on a loopback port.
type server struct {
	*exec.Cmd
	address string
}

// startServer starts a command, and waits for it to print its address.
func startServer(command *exec.Cmd) server {
	said, says, err := os.Pipe()
	check(err)
	command.Stdout, command.Stderr = says, says
	check(command.Start())
	says.Close()
	for lines := bufio.NewScanner(said); lines.Scan(); {
		if address := loopbackAddress.FindString(lines.Text()); address != "" {
			go func() { _, _ = io.Copy(io.Discard, said) }()
			return server{command, address}
		}
	}
	panic(command.String() + " printed no address")
}

func (s server) stop() {
	check(s.Process.Kill())
	_ = s.Wait() // reports only the kill
}

// A client is one kept-alive connection. It does less work than net/http's,
// so that the server is what a load measures.
type client struct {
	net.Conn
	replies *bufio.Reader
}

func (s server) dial() client {
	conn := must(net.Dial("tcp", s.address))
	return client{conn, bufio.NewReaderSize(conn, 64<<10)}
}

// get returns the status of the answer, or 0 if the connection failed.
func (c client) get(path string) int {
	if _, err := fmt.Fprintf(c, "GET %s HTTP/1.1\r\nHost: %s\r\n\r\n", path, c.RemoteAddr()); err != nil {
		return 0
	}
	reply, err := http.ReadResponse(c.replies, nil)
	if err != nil {
		return 0
	}
	defer reply.Body.Close()
	if _, err := io.Copy(io.Discard, reply.Body); err != nil {
		return 0
	}
	return reply.StatusCode
}

// load requests the paths in turn from all clients, for so long. A client stops
// at its first failure.
func (s server) load(paths []string, length time.Duration) (rate float64, failures int64) {
	var next, failed atomic.Int64
	var running sync.WaitGroup
	for end, i := time.Now().Add(length), 0; i < clients; i++ {
		c := s.dial()
		running.Go(func() {
			defer c.Close()
			for time.Now().Before(end) {
				if c.get(paths[next.Add(1)%int64(len(paths))]) != http.StatusOK {
					failed.Add(1)
					return
				}
			}
		})
	}
	running.Wait()
	return float64(next.Load()) / length.Seconds(), failed.Load()
}

func apiPath(command string, terms []term.Term, top int) string {
	return fmt.Sprintf("/api/%s?terms=%s&top=%d", command, term.Join(terms, ","), top)
}

func (b *bench) http() {
	var paths []string
	for _, terms := range b.prefixes(100_000, 1, 12) {
		paths = append(paths, apiPath("predict", terms, defaultTop))
	}
	served := b.write("served.db", func(w io.Writer) error {
		_, err := w.Write(must(os.ReadFile(b.indexPath)))
		return err
	})
	ours := startServer(b.seqbayes("serve", "--listen", "127.0.0.1:0", "--index", served))
	defer ours.stop()
	b.requestRate(ours, paths)
	b.acrossRebuild(ours, paths, served)
}

// requestRate loads our server and an empty one in turns, so that both meet the same machine.
func (b *bench) requestRate(ours server, paths []string) {
	empty := startServer(exec.Command(b.path("emptyserver")))
	defer empty.stop()

	const rounds = 5
	var rates [2]float64
	ours.load(paths, 2*time.Second)
	for range rounds {
		for i, s := range []server{ours, empty} {
			rate, failures := s.load(paths, time.Second)
			if rates[i] += rate / rounds; failures > 0 {
				check(fmt.Errorf("%s: %d clients saw an error", s, failures))
			}
		}
	}
	row("`/api/predict`, 64 clients", figure(rates[0])+"/s", "empty handler, "+figure(rates[1])+"/s", ratio(rates[0]/rates[1]), "at least 0.5x")
}

// acrossRebuild loads a warm server while the index that it serves is rebuilt.
func (b *bench) acrossRebuild(ours server, paths []string, served string) {
	before := memory(ours.Process, ownMemory)
	rebuild := b.seqbayes("index", b.stripped, "--names", b.names, "--force", "--index", served)
	rebuilt := make(chan error, 1)
	go func() { rebuilt <- rebuild.Run() }()
	var failures int64
	// The load lasts 30 seconds, and in any case until 10 after the rebuild.
	for round, done := 0, false; round < 3 || !done; round++ {
		done = len(rebuilt) > 0
		_, failed := ours.load(paths, 10*time.Second)
		failures += failed
	}
	check(<-rebuilt)
	if mapped := must(os.ReadFile(fmt.Sprintf("/proc/%d/maps", ours.Process.Pid))); strings.Contains(string(mapped), served+" (deleted)") {
		check(fmt.Errorf("%s still holds the old index", ours))
	}
	after := memory(ours.Process, ownMemory)
	row("The same for 30 s across a rebuild, errors", fmt.Sprint(failures), "", "", "0")
	row("The server's own memory after that", megabytes(after), "before, "+megabytes(before), ratio(float64(after)/float64(max(before, 1))), "no growth")
}
