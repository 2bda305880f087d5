package corpus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/cenkalti/backoff/v5"
)

const (
	maxTries     = 3
	maxRedirects = 10
	maxDownload  = 1 << 30 // bytes of one file; thirty times the larger of the OEIS's
)

var (
	errRedirects = errors.New("the server redirects in a loop")
	errHungUp    = errors.New("the server closed the connection without an answer")
	errOversized = errors.New("a downloaded file may be at most 1 GiB")
)

// patience is how long a download waits.
type patience struct {
	silence time.Duration // for an answer, or for the next bytes of one
	pause   time.Duration // before the second try; later pauses grow
}

func newClient() *http.Client {
	return &http.Client{
		Timeout:   time.Hour,
		Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableCompression: true},
		CheckRedirect: func(next *http.Request, via []*http.Request) error {
			next.Header.Del("Referer") // it would pass the query on
			if len(via) >= maxRedirects {
				return backoff.Permanent(errRedirects)
			}
			return nil
		},
	}
}

// fetch gets file, trying again after failures that may pass.
func (s *session) fetch(ctx context.Context, file *remote) error {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval = s.pause
	_, err := backoff.Retry(ctx, func() (struct{}, error) { return struct{}{}, s.try(ctx, file) },
		backoff.WithBackOff(pauses), backoff.WithMaxTries(maxTries), backoff.WithMaxElapsedTime(0))
	if err != nil {
		return fmt.Errorf("%s: %w", file.name, err)
	}
	return nil
}

// try makes one request, and abandons it once the server falls silent.
func (s *session) try(ctx context.Context, file *remote) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(s.silence, func() { cancel(fmt.Errorf("the server sent nothing for %v", s.silence)) })
	defer watchdog.Stop()

	err := s.get(ctx, file, func(done, total int64) {
		watchdog.Reset(s.silence)
		s.report(file, done, total)
	})
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*url.Error](err); ok {
		err = failure.Err // the rest of it quotes the whole URL
	}
	return cmp.Or(context.Cause(ctx), err)
}

func (s *session) get(ctx context.Context, file *remote, advance func(done, total int64)) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.base.JoinPath(file.name).String(), nil)
	if err != nil {
		return backoff.Permanent(ErrBadURL)
	}
	request.Header.Set("User-Agent", cmp.Or(s.UserAgent, "seqbayes"))
	if file.version.ETag != "" {
		request.Header.Set("If-None-Match", file.version.ETag)
	}
	if file.version.LastModified != "" {
		request.Header.Set("If-Modified-Since", file.version.LastModified)
	}
	response, err := s.client.Do(request)
	if errors.Is(err, io.EOF) {
		return errHungUp
	}
	if err != nil {
		return err
	}
	defer response.Body.Close()

	switch {
	case response.StatusCode == http.StatusNotModified && file.version != Version{}:
		return nil
	case response.StatusCode != http.StatusOK:
		return statusError(response.StatusCode)
	case response.ContentLength > maxDownload:
		return backoff.Permanent(errOversized)
	}
	if err := file.receive(response, advance); err != nil {
		return err
	}
	file.fetched = true
	file.version = Version{response.Header.Get("ETag"), response.Header.Get("Last-Modified")}
	return nil
}

func statusError(status int) error {
	err := fmt.Errorf("the server answered %d %s", status, http.StatusText(status))
	if status >= http.StatusInternalServerError || status == http.StatusTooManyRequests || status == http.StatusRequestTimeout {
		return err
	}
	return backoff.Permanent(err)
}

// receive replaces the body of r with that of response.
func (r *remote) receive(response *http.Response, advance func(done, total int64)) error {
	r.body.Reset()
	r.body.Grow(int(max(response.ContentLength, 0)))
	chunk := make([]byte, 64<<10)
	for {
		n, err := response.Body.Read(chunk)
		r.body.Write(chunk[:n])
		advance(int64(r.body.Len()), response.ContentLength)
		switch {
		case r.body.Len() > maxDownload:
			return backoff.Permanent(errOversized)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("the transfer was cut off after %d bytes: %w", r.body.Len(), err)
		}
	}
}
