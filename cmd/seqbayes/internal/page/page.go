// Package page renders answers as HTML: the reports of demo and eval, which are
// files that need nothing else, and the explorer. All share one picture for
// each model, and one style sheet.
package page

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"sync"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
)

var (
	//go:embed assets/page.css
	styleSheet markup.HTML
	//go:embed assets/explorer.js
	script markup.HTML
)

const icon = `data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E` +
	`%3Cpath fill='%23128a8a' d='M1 1h14v4H1zM1 6h8v4H1zM1 11h4v4H1z'/%3E%3C/svg%3E`

// Policy returns the Content-Security-Policy of every page. It allows the
// page's own style sheet and script, and requests to where it came from.
func Policy() string {
	policy.Do(func() {
		policy.text = "default-src 'none'; style-src " + digest(styleSheet) + "; script-src " + digest(script) +
			"; img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'"
	})
	return policy.text
}

var policy struct {
	sync.Once
	text string
}

func digest(content markup.HTML) string {
	sum := sha256.Sum256([]byte(content))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// document returns a whole page around body.
func document(title string, body markup.HTML) markup.HTML {
	return markup.Format(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>{}</title>
<link rel="icon" href="{}">
<style>{}</style>
</head>
<body>
{}
</body>
</html>
`, Policy(), title, icon, styleSheet, body)
}

// sourceNotice returns what a page must say of its source before any answer.
func sourceNotice(source *query.Source) markup.HTML {
	if source.Notice == "" {
		return ""
	}
	return markup.Format(`<p class="notice">{}</p>`, prose(source.Notice))
}

// footer tells what the answers came from.
func footer(source *query.Source) markup.HTML {
	var b markup.Builder
	info := source.Index.Info()
	b.Add(`<footer id="source" data-sequences="{}">seqbayes, with an index of {}.`, info.Sequences, sequences(info.Sequences))
	if source.Credit != "" {
		b.Add(` Data from the <a href="https://oeis.org">OEIS</a>, <a href="https://creativecommons.org/licenses/by-sa/4.0/">CC BY-SA 4.0</a>.`)
	}
	b.Add(`</footer>`)
	return b.HTML()
}
