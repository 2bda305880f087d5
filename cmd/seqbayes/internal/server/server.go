// Package server answers queries over HTTP: as JSON under /api/, and as the
// explorer's page at /. No request can name a file, and no reply holds a path.
package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
)

// Bounds on the life of a connection.
const (
	readTimeout   = 10 * time.Second
	writeTimeout  = queryTimeout + 30*time.Second
	idleTimeout   = 2 * time.Minute
	shutdownGrace = 3 * time.Second
)

// Options say what a [Server] answers from.
type Options struct {
	Path   string                        // of the index; there need be no file yet
	Open   func() (*query.Source, error) // opens what is at Path, or a stand-in
	Notify func(message string)          // tells the operator of a new index or a failure
}

// A Server is the explorer and the API, on one index.
type Server struct {
	index   liveIndex
	notify  func(string)
	kinds   map[string]query.Kind
	slots   chan struct{} // holds a token for each costly query under way
	timeout time.Duration // of a costly query
	anyHost bool          // whether to answer under host names other than localhost
}

// New opens the index. Close the Server to release it.
func New(opt Options) (*Server, error) {
	s := &Server{
		index: liveIndex{path: opt.Path, open: opt.Open}, notify: opt.Notify,
		kinds: map[string]query.Kind{}, slots: make(chan struct{}, runtime.GOMAXPROCS(0)), timeout: queryTimeout,
	}
	for _, kind := range query.Kinds() {
		s.kinds[kind.Name] = kind
	}
	s.index.seen, _ = os.Stat(opt.Path) // before opening, so that no change is missed
	return s, s.index.load(false)
}

// Close releases the index, once the requests under way are done.
func (s *Server) Close() {
	s.index.replace(nil)
	s.index.closing.Wait()
}

// Serve answers on listener, and follows rebuilds of the index, until ctx ends.
// Requests under way then get a few seconds to finish. It closes the listener.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	s.anyHost = !IsLoopback(listener)
	server := &http.Server{
		Handler: s, MaxHeaderBytes: 4 * maxQueryBytes, // leaves room to refuse a long query in words
		ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
	}
	defer server.Close()
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	background.Go(func() {
		s.index.watch(ctx, s.notify)
		grace, cancel := context.WithTimeout(context.Background(), shutdownGrace)
		defer cancel()
		if server.Shutdown(grace) != nil {
			s.notify("closing the connections that are still open")
		}
	})
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// IsLoopback reports whether only this machine can reach the listener.
func IsLoopback(listener net.Listener) bool {
	address, ok := listener.Addr().(*net.TCPAddr)
	return ok && address.IP.IsLoopback()
}

// ServeHTTP answers one request.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	command, isAPI := strings.CutPrefix(r.URL.Path, "/api/")
	switch {
	case !s.anyHost && !isLocalHost(r.Host):
		sendError(w, http.StatusForbidden, "this server answers only as localhost or by its IP address")
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		sendError(w, http.StatusMethodNotAllowed, "use GET, as in /api/predict?terms=1,2,3")
	case len(r.URL.RawQuery) > maxQueryBytes:
		sendError(w, http.StatusRequestURITooLong, "a query string may have at most 256 KiB; the command line takes more, with --file")
	case isAPI:
		s.serveAPI(w, r, command)
	case r.URL.Path == "/":
		s.serveExplorer(w, r)
	default:
		sendNotFound(w)
	}
}

// isLocalHost reports whether a Host header is one that no other site can make
// a browser send here, by pointing a name of its own at this machine.
func isLocalHost(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	if strings.EqualFold(host, "localhost") {
		return true
	}
	_, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return err == nil
}
