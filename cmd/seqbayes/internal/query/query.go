// Package query describes each query once: its name, its options, and how to
// answer it. The command line, batch mode, the tour and the API all run on that.
package query

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/seqbayes/seqbayes/index/lines"
	"github.com/seqbayes/seqbayes/index/term/input"
	"github.com/seqbayes/seqbayes/models"
)

// A Query is a [Kind] with a value for each option. Once those are set, it can
// be asked about any number of inputs, also at the same time.
type Query struct {
	Kind
	Options []Option

	run      runner
	validate func() error // nil if each option checks itself
}

// New returns a query of kind k with the default options.
func (k Kind) New() *Query {
	q := &Query{Kind: k}
	q.run = k.bind(q)
	return q
}

// Find returns the kind with the given name, if there is one.
func Find(name string) (Kind, bool) {
	kinds := Kinds()
	if i := slices.IndexFunc(kinds, func(k Kind) bool { return k.Name == name }); i >= 0 {
		return kinds[i], true
	}
	return Kind{}, false
}

// Set gives an option a value, as a user wrote it.
func (q *Query) Set(name, value string) error {
	i := slices.IndexFunc(q.Options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return Refusef("%s has no option %s", q.Name, lines.Quote(name))
	}
	err := q.Options[i].set(value)
	if err == nil && q.validate != nil {
		err = q.validate()
	}
	if err != nil {
		return Refusef("--%s: %v", name, err)
	}
	return nil
}

// InputOptions returns the rules by which to read this query's terms.
func (q *Query) InputOptions() input.Options { return input.Options{Blanks: q.Blanks} }

// Ask answers the query about some input.
func (q *Query) Ask(ctx context.Context, source *Source, in input.Input) (Answer, error) {
	terms := in.Terms
	if in.Ref != nil {
		var err error
		if terms, err = source.resolve(*in.Ref); err != nil {
			return Answer{}, err
		}
	}
	return q.run(ctx, source.Index, terms)
}

// Refusef returns an error that blames the user's input.
func Refusef(layout string, args ...any) error {
	return models.InputError(fmt.Sprintf(layout, args...))
}

// IsRefusal reports whether err blames the user's input, and not the index or the system.
func IsRefusal(err error) bool {
	_, options := errors.AsType[models.InputError](err)
	_, terms := errors.AsType[*input.Error](err)
	return options || terms || errors.Is(err, lines.ErrTooLong)
}
