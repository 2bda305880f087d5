package corpus

import (
	"io"

	"github.com/seqbayes/seqbayes/index/term"
)

// WriteStripped writes a line "ID ,1,2,3," for each sequence, in order.
func (c *Corpus) WriteStripped(w io.Writer) error {
	return c.write(w, func(text []byte, i int) []byte {
		text = append(append(text, c.IDs.At(i)...), " ,"...)
		for code := c.Terms.At(i); code[0] != term.End; code = code[term.Width(code):] {
			text, _ = term.Decode(code).AppendText(text) // never fails
			text = append(text, ',')
		}
		return append(text, '\n')
	})
}

// WriteNames writes a line "ID The name" for each sequence that has a name, in order.
func (c *Corpus) WriteNames(w io.Writer) error {
	return c.write(w, func(text []byte, i int) []byte {
		name := c.Names.At(i)
		if len(name) == 0 {
			return text
		}
		text = append(append(text, c.IDs.At(i)...), ' ')
		return append(append(text, name...), '\n')
	})
}

func (c *Corpus) write(w io.Writer, appendLine func(text []byte, i int) []byte) error {
	var text []byte
	for i := range c.Len() {
		if text = appendLine(text, i); len(text) >= chunkSize || i == c.Len()-1 {
			if _, err := w.Write(text); err != nil {
				return err
			}
			text = text[:0]
		}
	}
	return nil
}
