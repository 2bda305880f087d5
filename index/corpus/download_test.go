package corpus

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// brief is enough patience for any server that is not meant to stall.
var brief = patience{silence: time.Minute, pause: time.Millisecond}

// A mirror serves both files, with an ETag for stripped.gz and a time for names.gz.
type mirror struct {
	sync.Mutex
	stripped, names string
	modified        time.Time
}

func newMirror() *mirror {
	return &mirror{stripped: "# Last Modified: today\na ,1,2,\n", names: "a First\n", modified: time.Unix(1e9, 0)}
}

func (m *mirror) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	m.Lock()
	defer m.Unlock()
	switch r.URL.Path {
	case "/stripped.gz":
		w.Header().Set("ETag", `"`+strings.Join(strings.Fields(m.stripped), "")+`"`)
		http.ServeContent(w, r, "", time.Time{}, strings.NewReader(m.stripped))
	case "/names.gz":
		http.ServeContent(w, r, "", m.modified, strings.NewReader(m.names))
	default:
		http.NotFound(w, r)
	}
}

// serve starts a mirror on loopback, with the requests for stripped.gz going to
// handler, and returns its address and their count.
func serve(t *testing.T, handler http.HandlerFunc) (string, *atomic.Int32) {
	var requests atomic.Int32
	mux := http.NewServeMux()
	mux.Handle("/", newMirror())
	mux.HandleFunc("/stripped.gz", func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		handler(w, r)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL, &requests
}

func TestDownload(t *testing.T) {
	m := newMirror()
	address, _ := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); r.UserAgent() != "seqbayes/1" || user != "user" || password != "secret" || r.URL.RawQuery != "key=secret" {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		m.ServeHTTP(w, r)
	})
	var done, total int64
	c, err := Download(t.Context(), DownloadOptions{
		URL:       strings.Replace(address, "//", "//user:secret@", 1) + "/?key=secret",
		UserAgent: "seqbayes/1",
		Progress:  func(d, t int64) { done, total = d, t },
	})
	if err != nil {
		t.Fatal(err)
	}
	if c.Len() != 1 || string(c.Names.At(0)) != "First" || c.Origin.Source != address || c.Origin.Date != "today" {
		t.Errorf("downloaded %+v", c)
	}
	if want := int64(len(m.stripped + m.names)); done != want || total != want {
		t.Errorf("progress ended at %d of %d, want %d", done, total, want)
	}
}

func TestDownloadIsConditional(t *testing.T) {
	for name, test := range map[string]struct {
		change func(m *mirror, previous *Origin)
		want   string
	}{
		"nothing":  {func(*mirror, *Origin) {}, ""},
		"stripped": {func(m *mirror, _ *Origin) { m.stripped = "a ,3,\n" }, "a ,3,\na First\n"},
		"names":    {func(m *mirror, _ *Origin) { m.names, m.modified = "a New\n", time.Unix(2e9, 0) }, "a ,1,2,\na New\n"},
		"address":  {func(_ *mirror, previous *Origin) { previous.Source += "/other" }, "a ,1,2,\na First\n"},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMirror()
			server := httptest.NewServer(m)
			defer server.Close()
			c, err := download(t.Context(), DownloadOptions{URL: server.URL}, brief)
			if err != nil {
				t.Fatal(err)
			}
			m.Lock()
			test.change(m, &c.Origin)
			m.Unlock()

			if test.want != "" {
				if c, err = download(t.Context(), DownloadOptions{URL: server.URL, Previous: c.Origin}, brief); err != nil {
					t.Fatal(err)
				}
				var got strings.Builder
				if err := errors.Join(c.WriteStripped(&got), c.WriteNames(&got)); err != nil || got.String() != test.want {
					t.Errorf("downloaded %q, %v; want %q", got.String(), err, test.want)
				}
			}
			if _, err := download(t.Context(), DownloadOptions{URL: server.URL, Previous: c.Origin}, brief); !errors.Is(err, ErrUnchanged) {
				t.Errorf("with nothing new, the error is %v", err)
			}
		})
	}
}

func status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}

// body sends text under a Content-Length that may be false, or none if it is empty.
func body(text, length string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if length != "" {
			w.Header().Set("Content-Length", length)
		}
		_, _ = io.WriteString(w, text) // the client may have gone
		_ = http.NewResponseController(w).Flush()
	}
}

// thenStall lets handler begin an answer that never ends.
func thenStall(handler http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		handler(w, r)
		<-r.Context().Done()
	}
}

// checkFailure downloads from address with secrets added, and checks the error.
func checkFailure(t *testing.T, address string, wait patience, want string) {
	t.Helper()
	_, err := download(t.Context(), DownloadOptions{URL: strings.Replace(address, "//", "//secret:secret@", 1) + "?secret"}, wait)
	if err == nil {
		t.Fatal("the download succeeded")
	}
	for _, part := range []string{want, address + "/names.gz", "seqbayes index stripped.gz --names names.gz"} {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("the error %q does not say %q", err, part)
		}
	}
	if _, fault := errors.AsType[*FormatError](err); fault || strings.Contains(err.Error(), "secret") {
		t.Errorf("the error %q blames the user's input, or tells a secret", err)
	}
}

func TestDownloadFailures(t *testing.T) {
	for want, test := range map[string]struct {
		handler  http.HandlerFunc
		requests int32
	}{
		"403 Forbidden":           {status(http.StatusForbidden), 1},
		"404 Not Found":           {status(http.StatusNotFound), 1},
		"304 Not Modified":        {status(http.StatusNotModified), 1},
		"429 Too Many Requests":   {status(http.StatusTooManyRequests), maxTries},
		"503 Service Unavailable": {status(http.StatusServiceUnavailable), maxTries},
		"an HTML page":            {body("<!doctype html>\n<title>Just a moment</title>", ""), 1},
		"the corpus is empty":     {body("", "0"), 1},
		"gzip stream is cut off":  {body("\x1f\x8b\x08\x00", ""), 1},
		"cut off after 6 bytes":   {body("a ,1,\n", "99"), maxTries},
		"at most 1 GiB":           {body("", "2000000000"), 1},
		"redirects in a loop":     {http.RedirectHandler("/stripped.gz", http.StatusFound).ServeHTTP, maxRedirects},
	} {
		t.Run(want, func(t *testing.T) {
			address, requests := serve(t, test.handler)
			checkFailure(t, address, brief, want)
			if got := requests.Load(); got != test.requests {
				t.Errorf("made %d requests, want %d", got, test.requests)
			}
		})
	}
}

func TestDownloadGivesUpOnSilence(t *testing.T) {
	for _, start := range []http.HandlerFunc{func(http.ResponseWriter, *http.Request) {}, body("a ,1", "99")} {
		address, _ := serve(t, thenStall(start))
		checkFailure(t, address, patience{silence: 30 * time.Millisecond, pause: time.Millisecond}, "sent nothing for 30ms")
	}
}

func TestDownloadFromAClosedServer(t *testing.T) {
	server := httptest.NewServer(newMirror())
	server.Close()
	checkFailure(t, server.URL, brief, "refused")
}

func TestDownloadRecovers(t *testing.T) {
	answers := make(chan http.Handler, maxTries)
	answers <- status(http.StatusBadGateway)
	answers <- body("b ,9,\n", "99")
	answers <- newMirror()
	address, _ := serve(t, func(w http.ResponseWriter, r *http.Request) { (<-answers).ServeHTTP(w, r) })
	c, err := download(t.Context(), DownloadOptions{URL: address}, brief)
	if err != nil || string(c.IDs.Data) != "a" {
		t.Errorf("downloaded %+v, %v; want only the last answer", c, err)
	}
}

func TestDownloadStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	address, requests := serve(t, thenStall(func(http.ResponseWriter, *http.Request) { cancel() }))
	if _, err := download(ctx, DownloadOptions{URL: address}, brief); !errors.Is(err, context.Canceled) || requests.Load() != 1 {
		t.Errorf("the error is %v, after %d requests", err, requests.Load())
	}
}

func TestDownloadRefusesABadAddress(t *testing.T) {
	for _, address := range []string{"stripped.gz", "file:///data", "http://", "http://%"} {
		if _, err := download(t.Context(), DownloadOptions{URL: address}, brief); !errors.Is(err, ErrBadURL) {
			t.Errorf("%q gave the error %v", address, err)
		}
	}
}
