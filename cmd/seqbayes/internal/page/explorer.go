package page

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/tour"
	"github.com/seqbayes/seqbayes/index/term"
)

// A State is what the explorer's address says, as the user wrote it.
type State struct {
	Kind    query.Kind
	Terms   string
	Options [][2]string // names and values
}

// address returns the explorer's relative address for a state.
func address(kind, terms string, options [][2]string) string {
	return "?model=" + kind + "&" + parameters(terms, options)
}

// parameters returns a query string, with its commas left readable.
func parameters(terms string, options [][2]string) string {
	pairs := []string{"terms=" + strings.ReplaceAll(url.QueryEscape(terms), "%2C", ",")}
	for _, option := range options {
		pairs = append(pairs, url.QueryEscape(option[0])+"="+url.QueryEscape(option[1]))
	}
	return strings.Join(pairs, "&")
}

// Explorer returns the explorer's page, with its controls set to the state,
// above what [State.Answer], [Examples] or [Problem] gave. The source is nil if
// there is none to answer from.
//
// Its script fetches this same page for each new state, and swaps in the
// elements with the ids models, options, answer and source.
func Explorer(source *query.Source, s State, content markup.HTML) markup.HTML {
	title := "seqbayes"
	if terms := strings.Join(strings.Fields(s.Terms), " "); terms != "" {
		title = fmt.Sprintf("%.40s · %s · seqbayes", format.Plain(terms), s.Kind.Name)
	}
	notice, credit := markup.HTML(""), markup.HTML(`<footer id="source"></footer>`)
	if source != nil {
		notice, credit = sourceNotice(source), footer(source)
	}
	return document(title, markup.Format(`<header class="masthead"><h1 class="brand"><a href="./">seqbayes</a></h1><p>How probable is each next term?</p></header>
<main>{}
<section id="answer" class="card" tabindex="-1" aria-label="Answer">{}{}</section>
<p id="status" class="unseen" role="status"></p>
</main>
{}
<script type="module">{}</script>`, s.form(), notice, content, credit, script))
}

// Answer returns the explorer's content for an answer, with the notices on how its terms were read.
func (s State) Answer(answer query.Answer, notices []string) markup.HTML {
	v := view{state: &s}
	for _, notice := range notices {
		v.Add(`<p class="notice">{}</p>`, prose(notice))
	}
	v.show(answer)
	v.Add(`<p class="tools" data-terms="{}"><span>{}</span> <a href="api/{}?{}">This answer as JSON</a></p>`,
		term.Join(v.terms, ", "), markup.If(answer.Rows > 0, "Click a next term to append it."), s.Kind.Name, parameters(s.Terms, s.Options))
	return v.HTML()
}

// Examples returns the explorer's content before any term is typed: the stops
// of the tour, in the order of the models.
func Examples(stops []tour.Stop) markup.HTML {
	var b markup.Builder
	b.Add(`<h2 class="headline">Type some terms, or start from an example</h2><ul class="examples">`)
	for _, kind := range query.Kinds() {
		for _, stop := range stops {
			if stop.Kind == kind.Name {
				b.Add(`<li><a href="{}"><b>{}</b> <span class="terms">{}</span> <small>{}</small></a></li>`,
					address(stop.Kind, stop.Terms, stop.Options), stop.Title, stop.Terms, stop.Kind)
			}
		}
	}
	b.Add(`</ul>` + inputHelp)
	return b.HTML()
}

// Problem returns the explorer's content when there is no answer. Help on
// writing terms goes with it if the input is to blame.
func Problem(message string, refused bool) markup.HTML {
	return markup.Format(`<div class="problem"><h2 class="headline">{}</h2></div>{}`, prose(message), markup.If(refused, inputHelp))
}

const inputHelp = `<p class="aside">Write terms as <code>1, -2, 3</code> or <code>1 -2 3</code>, or paste a column or a b-file. ` +
	`<code>A45:8</code> is the first eight terms of A000045, and <code>[]</code> is no terms at all. ` +
	`In robust and search, <code>_</code> is a term that you do not know.</p>`
