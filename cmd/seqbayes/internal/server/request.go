package server

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/index/lines"
	"github.com/seqbayes/seqbayes/index/term/input"
)

// parameters are the names and values of a query string, in the order of the names.
type parameters [][2]string

// parseParameters refuses a query string that does not parse, or that repeats a name.
func parseParameters(rawQuery string) (parameters, error) {
	values, err := url.ParseQuery(rawQuery)
	if err != nil {
		return nil, query.Refusef("the query string does not parse: %v; write %% as %%25 and ; as %%3B", err)
	}
	p := make(parameters, 0, len(values))
	for name, list := range values {
		p = append(p, [2]string{name, list[0]})
	}
	slices.SortFunc(p, func(a, b [2]string) int { return strings.Compare(a[0], b[0]) })
	for _, pair := range p {
		if len(values[pair[0]]) > 1 {
			return nil, query.Refusef("the parameter %s is given more than once", lines.Quote(pair[0]))
		}
	}
	return p, nil
}

// take removes a parameter and returns its value, if it is there.
func (p *parameters) take(name string) (value string, found bool) {
	for i, pair := range *p {
		if pair[0] == name {
			*p = slices.Delete(*p, i, i+1)
			return pair[1], true
		}
	}
	return "", false
}

// ask answers one query, as a user wrote it, and returns the notices on how its terms were read.
func (s *Server) ask(ctx context.Context, source *query.Source, kind query.Kind, terms string, options parameters) (query.Answer, []string, error) {
	q, top := kind.New(), query.DefaultTop
	for _, option := range options {
		name, value := option[0], option[1]
		if err := q.Set(name, value); err != nil {
			return query.Answer{}, nil, err
		}
		if err := checkCeiling(name, value); err != nil {
			return query.Answer{}, nil, err
		}
		if name == "top" {
			top, _ = query.ParseCount(value) // Set has checked it
		}
	}
	in, err := input.Parse(terms, q.InputOptions())
	if err != nil {
		return query.Answer{}, nil, err
	}
	answer, err := s.runWithinLimits(ctx, source, q, in, top)
	return answer, in.Notices, err
}
