package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"
)

// A progress is one line on stderr that tells how far a long job has come. It
// shows only on a terminal. Calls must not overlap.
type progress struct {
	visible bool
	shown   string
	drawn   time.Time
}

func newProgress() *progress { return &progress{visible: isTerminal(os.Stderr)} }

// say shows what the job is doing.
func (p *progress) say(activity string) { p.draw(activity + "…") }

// count shows a bar, a few times a second.
func (p *progress) count(activity string, done, total int64) {
	const width, pause = 30, 100 * time.Millisecond
	if time.Since(p.drawn) < pause {
		return
	}
	if total <= 0 {
		p.say(activity)
		return
	}
	filled := int(min(done, total) * width / total)
	p.draw(fmt.Sprintf("%s %s%s %d%%", activity, strings.Repeat("█", filled), strings.Repeat("░", width-filled), min(done, total)*100/total))
}

func (p *progress) clear() { p.draw("") }

func (p *progress) draw(line string) {
	if p.visible && line != p.shown {
		fmt.Fprint(os.Stderr, "\r\x1b[K"+line)
	}
	p.shown, p.drawn = line, time.Now()
}

// interruptible returns a context that Ctrl-C ends, for a job with something to
// clean up. Queries do without, since listening for signals slows their start.
func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
}
