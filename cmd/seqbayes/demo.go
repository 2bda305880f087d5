package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/page"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/text"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/tour"
)

func demoCommand() *cli.Command {
	return &cli.Command{
		Name: "demo", Usage: "take a tour of every model", Category: "Learn",
		Description: examples("demo", "", "--html tour.html"),
		Flags:       []cli.Flag{htmlFlag(), jsonFlag()},
		Before:      checkReport,
		Action:      withSource(0, runDemo),
	}
}

// A demo is the result of the demo command.
type demo struct {
	Stops []tour.Stop `json:"stops"`
}

func runDemo(c *cli.Context, source *query.Source) error {
	stops, err := tour.Take(c.Context, source)
	if err != nil {
		return err
	}
	if c.IsSet("html") {
		// The page takes the place of the text, but not of JSON that was asked for.
		if err := writeReport(c, page.Tour(source, stops)); err != nil || !c.Bool("json") {
			return err
		}
	}
	return present(c, source, query.NewAnswer(demo{stops}, len(stops), printDemo))
}

func printDemo(p *text.Printer, d demo) {
	for i, stop := range d.Stops {
		if i > 0 {
			p.Blank()
			p.Blank()
		}
		p.Heading(fmt.Sprintf("── %d. %s ──", i+1, stop.Title))
		p.Say(stop.Narration)
		p.Blank()
		p.Command(stop.Command)
		stop.Answer.Print(p)
	}
}
