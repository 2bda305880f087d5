package server

import (
	"context"
	"net/http"
	"strings"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/page"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index/lines"
)

func (s *Server) serveExplorer(w http.ResponseWriter, r *http.Request) {
	state, refusal := s.parseState(r.URL.RawQuery)
	var source *query.Source
	var content markup.HTML
	e, err := s.index.acquire()
	if err == nil {
		defer e.release()
		if source, err = e.Source, refusal; err == nil {
			content, err = s.explore(r.Context(), e, state)
		}
	}
	status := http.StatusOK
	if err != nil {
		var message string
		status, message = s.explain(err)
		content = page.Problem(message, status == http.StatusBadRequest)
	}
	w.Header().Set("Content-Security-Policy", page.Policy()+"; frame-ancestors 'none'")
	w.Header().Set("Cache-Control", "no-cache")
	send(w, status, htmlType, []byte(page.Explorer(source, state, content)))
}

// parseState reads the explorer's address. With an error, it still returns as
// much of the state as the controls can show.
func (s *Server) parseState(rawQuery string) (page.State, error) {
	p, err := parseParameters(rawQuery)
	state := page.State{Kind: query.Kinds()[0]}
	state.Terms, _ = p.take("terms")
	if model, given := p.take("model"); given {
		if kind, known := s.kinds[model]; known {
			state.Kind = kind
		} else {
			err = query.Refusef("%s is not a model; choose one of those above", lines.Quote(model))
		}
	}
	state.Options = p
	return state, err
}

// explore returns the answer for a state, or examples if it has no terms.
func (s *Server) explore(ctx context.Context, e *edition, state page.State) (markup.HTML, error) {
	if strings.TrimSpace(state.Terms) == "" {
		stops, err := e.examples()
		return page.Examples(stops), err
	}
	answer, notices, err := s.ask(ctx, e.Source, state.Kind, state.Terms, state.Options)
	if err != nil {
		return "", err
	}
	return state.Answer(answer, notices), nil
}
