package page

import (
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/tour"
)

// Tour returns the report of demo: every stop with its pictures.
func Tour(source *query.Source, stops []tour.Stop) markup.HTML {
	var contents markup.Builder
	var v view
	for i, stop := range stops {
		contents.Add(`<li><a href="#stop{}">{}</a></li>`, i+1, stop.Title)
		v.Add(`<section class="stop" id="stop{}"><h2><span>{}</span> {}</h2><p class="lede">{}</p><div class="card"><p class="command">{}</p>`,
			i+1, i+1, stop.Title, prose(stop.Narration), stop.Command)
		v.show(stop.Answer)
		v.Add("</div></section>\n")
	}
	return report(source, "What comes next?",
		markup.Format(`<p class="lede">Given the first terms of an integer sequence, how probable is each next term? `+
			`Here is how each model answers, with {} as its hypotheses.</p><nav aria-label="Contents"><ol class="contents">{}</ol></nav>`,
			sequences(source.Index.Info().Sequences), contents.HTML()),
		v.HTML())
}

// report returns a page that needs no script and no network.
func report(source *query.Source, title string, introduction, sections markup.HTML) markup.HTML {
	return document(title+" · seqbayes", markup.Format(`<header class="cover"><p class="brand">seqbayes</p><h1>{}</h1>{}{}</header>
<main>{}</main>
{}`, title, introduction, sourceNotice(source), sections, footer(source)))
}
