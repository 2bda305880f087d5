package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
)

// hostile would run a script, from between tags or from an attribute.
const hostile = `"'></title></textarea><script>alert(1)</script><img/src=x/onerror=alert(1)>`

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A fixture is a server on the starter corpus, until an index is built at its path.
type fixture struct {
	*Server
	t    testing.TB
	path string

	mu  sync.Mutex
	log []string
}

func newFixture(t testing.TB) *fixture {
	f := &fixture{t: t, path: filepath.Join(t.TempDir(), "private.db")}
	var err error
	f.Server, err = New(Options{
		Path: f.path,
		Open: func() (*query.Source, error) { return query.Open(t.Context(), f.path, true) },
		Notify: func(message string) {
			f.mu.Lock()
			defer f.mu.Unlock()
			f.log = append(f.log, message)
		},
	})
	check(t, err)
	t.Cleanup(f.Close)
	return f
}

// build builds an index at the fixture's path.
func (f *fixture) build(stripped, names string) {
	c, err := corpus.Load(f.t.Context(),
		corpus.File{Name: "stripped", Reader: strings.NewReader(stripped)}, corpus.File{Name: "names", Reader: strings.NewReader(names)})
	check(f.t, err)
	_, err = index.Build(f.t.Context(), f.path, c, index.Options{Force: true})
	check(f.t, err)
}

// use builds an index, and has the server pick it up.
func (f *fixture) use(stripped, names string) {
	f.build(stripped, names)
	_, err := f.index.refresh()
	check(f.t, err)
}

func (f *fixture) useHostile() {
	f.use(fmt.Sprintf("%s ,1,2,3,4,5,6,7,8,\nb ,1,2,3,\n", hostile), fmt.Sprintf("%s %[1]s\u202e\nb %[1]s\n", hostile))
}

// numbered returns n sequences that start with 7 and then all differ.
func numbered(n int) string {
	var lines strings.Builder
	for i := range n {
		fmt.Fprintf(&lines, "s%d ,7,%d,\n", i, i)
	}
	return lines.String()
}

func (f *fixture) do(r *http.Request) *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	f.ServeHTTP(reply, r)
	return reply
}

func (f *fixture) get(target string) *httptest.ResponseRecorder {
	return f.do(httptest.NewRequest(http.MethodGet, "http://localhost"+target, nil))
}

// An object holds the fields of the API's answers that the tests look at.
type object struct {
	Error, Notice, Credit, ID string
	Sequences                 int
	Terms                     json.RawMessage
	Predictions               []struct{ Term string }
}

func (f *fixture) api(target string) (status int, o object) {
	reply := f.get("/api/" + target)
	if err := json.Unmarshal(reply.Body.Bytes(), &o); err != nil || reply.Header().Get("Content-Type") != jsonType {
		f.t.Errorf("%.80s: not JSON (%v): %.200s", target, err, reply.Body)
	}
	return reply.Code, o
}
