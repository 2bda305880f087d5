// Package text renders answers for a terminal.
package text

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/models"
)

// A Style says what the place where text is shown can do.
type Style struct {
	Color bool
	Width int // in characters
}

// A Printer collects text in its Buffer. Everything that it is given passes
// through [format.Plain], so a corpus cannot steer the terminal.
type Printer struct {
	Style
	bytes.Buffer
}

// An ink is the parameter of an ANSI colour sequence.
type ink string

const (
	normal ink = ""
	strong ink = "1"
	faint  ink = "2"
	accent ink = "36"
	alert  ink = "33"
)

func (p *Printer) write(color ink, text string) {
	text = format.Plain(text)
	if p.Color && color != normal && text != "" {
		text = "\x1b[" + string(color) + "m" + text + "\x1b[0m"
	}
	p.WriteString(text)
}

// paragraph writes text, if there is any, in indented lines that fit the width.
func (p *Printer) paragraph(color ink, indent, text string) {
	if text != "" {
		p.WriteString(indent)
		p.hanging(color, len(indent), text)
	}
}

// hanging writes text from the given column on, and goes on below that column.
// A word too long for a line stays whole.
func (p *Printer) hanging(color ink, column int, text string) {
	room := p.Width - column
	for {
		line := text
		if runes := []rune(text[:min(len(text), utf8.UTFMax*(room+1))]); len(runes) > room {
			if space := strings.LastIndexByte(string(runes[:room+1]), ' '); space > 0 {
				line = text[:space]
			} else {
				line, _, _ = strings.Cut(text, " ")
			}
		}
		p.write(color, line)
		p.Blank()
		if text = strings.TrimLeft(text[len(line):], " "); text == "" {
			return
		}
		p.WriteString(strings.Repeat(" ", column))
	}
}

// Blank ends a line, or writes an empty one.
func (p *Printer) Blank() { p.WriteByte('\n') }

// Heading writes a paragraph that stands out.
func (p *Printer) Heading(text string) { p.paragraph(strong, "", text) }

// Say writes a paragraph.
func (p *Printer) Say(text string) { p.paragraph(normal, "", text) }

// Note writes a paragraph that stays in the background.
func (p *Printer) Note(text string) { p.paragraph(faint, "", text) }

// Line writes text as one line, however long.
func (p *Printer) Line(text string) {
	p.write(normal, text)
	p.Blank()
}

// Command writes a command line as a user would type it.
func (p *Printer) Command(line string) {
	p.write(accent, "$ "+line)
	p.Blank()
}

func (p *Printer) sayf(layout string, args ...any) { p.Say(fmt.Sprintf(layout, args...)) }

// omitted says what the limit on rows left out.
func (p *Printer) omitted(o models.Omitted) {
	if o.Rows > 0 {
		p.paragraph(faint, margin, fmt.Sprintf("%s %s; --top 0 shows all.",
			format.Plural(o.Rows, "more row holds", "more rows hold"), format.Percent(o.Probability)))
	}
}

// label returns the id and name of a sequence.
func label(l index.Label) string { return strings.TrimSpace(l.ID + " " + l.Name) }
