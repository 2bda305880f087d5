package corpus

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// DefaultURL is where the OEIS publishes stripped.gz and names.gz.
const DefaultURL = "https://oeis.org"

var (
	// ErrUnchanged reports that both files are as they were last downloaded.
	ErrUnchanged = errors.New("the corpus has not changed since it was last downloaded")
	// ErrBadURL reports an address that nothing can be downloaded from.
	ErrBadURL = errors.New("the address must be an http:// or https:// folder that holds stripped.gz and names.gz, such as " + DefaultURL)
)

// DownloadOptions say where to download from, and on whose behalf.
type DownloadOptions struct {
	URL       string // the folder that holds both files; DefaultURL if empty
	UserAgent string // the program's name and version: the OEIS refuses generic clients
	Previous  Origin // of the corpus in hand, if any

	// Progress, if set, is told the bytes received of both files together.
	// total is 0 while it is unknown, and done falls when a file is tried
	// again. Calls never overlap.
	Progress func(done, total int64)
}

// Download fetches stripped.gz and names.gz into memory and loads them. It
// returns [ErrUnchanged] if Previous came from the same address and the server
// says that neither file has changed since.
//
// A file is tried up to three times, and a try ends after 30 seconds of silence.
// A password or query in the URL is sent, but kept out of errors and the Origin.
// Bad content is the server's failure, so it is not a [*FormatError].
func Download(ctx context.Context, opt DownloadOptions) (*Corpus, error) {
	return download(ctx, opt, patience{silence: 30 * time.Second, pause: time.Second})
}

func download(ctx context.Context, opt DownloadOptions, wait patience) (*Corpus, error) {
	base, err := url.Parse(cmp.Or(opt.URL, DefaultURL))
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Host == "" {
		return nil, ErrBadURL
	}
	source := strings.TrimRight((&url.URL{Scheme: base.Scheme, Host: base.Host, Path: base.Path}).String(), "/")
	if opt.Previous.Source != source {
		opt.Previous = Origin{}
	}
	s := &session{
		DownloadOptions: opt,
		patience:        wait,
		client:          newClient(),
		base:            base,
		source:          source,
		files: [...]remote{
			{name: "stripped.gz", version: opt.Previous.Stripped},
			{name: "names.gz", version: opt.Previous.Names},
		},
	}
	defer s.client.CloseIdleConnections()

	c, err := s.corpus(ctx)
	switch {
	case err == nil, errors.Is(err, ErrUnchanged):
		return c, err
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	}
	return nil, fmt.Errorf("cannot download %s; save %s/stripped.gz and %[2]s/names.gz by hand, "+
		"then run: seqbayes index stripped.gz --names names.gz", err.Error(), source)
}

// A session is one download of the two files.
type session struct {
	DownloadOptions
	patience
	client *http.Client
	base   *url.URL
	source string // base without its secrets

	files    [2]remote
	progress sync.Mutex // guards done and total of both files
}

// A remote is one file on the server.
type remote struct {
	name        string
	version     Version // asked about before the fetch, received after it
	fetched     bool    // false if the server said that version is current
	body        bytes.Buffer
	done, total int64
}

func (s *session) corpus(ctx context.Context) (*Corpus, error) {
	stripped, names := &s.files[0], &s.files[1]
	if err := s.fetchMissing(ctx); err != nil {
		return nil, err
	}
	if !stripped.fetched && !names.fetched {
		return nil, ErrUnchanged
	}
	// A corpus needs both files, so one that has not changed is fetched after all.
	for i := range s.files {
		if !s.files[i].fetched {
			s.files[i].version = Version{}
		}
	}
	if err := s.fetchMissing(ctx); err != nil {
		return nil, err
	}
	c, err := Load(ctx, File{stripped.name, &stripped.body}, File{names.name, &names.body})
	if err != nil {
		return nil, err
	}
	c.Origin.Source, c.Origin.Stripped, c.Origin.Names = s.source, stripped.version, names.version
	return c, nil
}

func (s *session) fetchMissing(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	for i := range s.files {
		if file := &s.files[i]; !file.fetched {
			group.Go(func() error { return s.fetch(ctx, file) })
		}
	}
	return group.Wait()
}

// report records how much of file has arrived. total is negative if unknown.
func (s *session) report(file *remote, done, total int64) {
	if s.Progress == nil {
		return
	}
	s.progress.Lock()
	defer s.progress.Unlock()
	file.done, file.total = done, total
	a, b := &s.files[0], &s.files[1]
	if total = a.total + b.total; a.total <= 0 || b.total <= 0 {
		total = 0
	}
	s.Progress(a.done+b.done, total)
}
