package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// A sample is some timings.
type sample []time.Duration

func (s sample) quantile(q float64) time.Duration {
	return slices.Sorted(slices.Values(s))[int(q*float64(len(s)-1)+0.5)]
}

func (s sample) median() time.Duration { return s.quantile(0.5) }
func (s sample) p99() time.Duration    { return s.quantile(0.99) }

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

// race times each contestant on rounds 0 to n-1. They take turns, so that a
// noisy spell of the machine falls on all alike.
func race(n int, contestants ...func(round int)) []sample {
	samples := make([]sample, len(contestants))
	for round := range n {
		for i, contestant := range contestants {
			samples[i] = append(samples[i], timed(func() { contestant(round) }))
		}
	}
	return samples
}

// warm times work on rounds 0 to n-1, after one pass that is not timed.
func warm(n int, work func(round int)) sample {
	race(n, work)
	return race(n, work)[0]
}

// run runs a command to its end. Status 1 is an answer without rows, from us and from rg.
func run(command *exec.Cmd) { finished(command, command.Run()) }

func finished(command *exec.Cmd, err error) {
	if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != 1 || command.Args[0] == "go") {
		check(fmt.Errorf("%.200s: %w", command, err))
	}
}

// runWatched runs a command, and returns its time and the most that a field of
// its memory status showed.
func runWatched(command *exec.Cmd, field string) (took time.Duration, peak int64) {
	done, start := make(chan error), time.Now()
	check(command.Start())
	go func() { done <- command.Wait() }()
	for {
		select {
		case err := <-done:
			finished(command, err)
			return time.Since(start), peak
		case <-time.After(10 * time.Millisecond):
			peak = max(peak, memory(command.Process, field))
		}
	}
}

// Fields of a process's memory status.
const (
	peakMemory = "VmHWM"   // the most that was ever resident
	ownMemory  = "RssAnon" // resident now, without the shared pages of mapped files
)

// memory returns a field in bytes, or 0 where the system does not tell.
func memory(process *os.Process, field string) (bytes int64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Pid))
	_, rest, _ := strings.Cut(string(status), field+":")
	_, _ = fmt.Sscan(rest, &bytes)
	return bytes * 1024
}

func installed(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

// write makes a file in the temporary folder, and returns its path. The file is
// on disk by then, so that writing it is no part of what is timed next.
func (b *bench) write(name string, fill func(io.Writer) error) string {
	file := must(os.Create(b.path(name)))
	buffered := bufio.NewWriter(file)
	check(errors.Join(fill(buffered), buffered.Flush(), file.Sync(), file.Close()))
	return file.Name()
}

// A baseline is what a measure is divided by. It is missing if its time is 0.
type baseline struct {
	name string
	time time.Duration
}

func compare(measure string, result time.Duration, base baseline, target string) {
	if base.time == 0 {
		row(measure, duration(result), "", "", "")
		return
	}
	row(measure, duration(result), base.name+", "+duration(base.time), ratio(float64(result)/float64(base.time)), target)
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func ratio(r float64) string { return figure(r) + "x" }

func megabytes(bytes int64) string { return fmt.Sprintf("%.0f MB", float64(bytes)/1e6) }

func duration(d time.Duration) string {
	switch {
	case d >= time.Second:
		return figure(d.Seconds()) + " s"
	case d >= time.Millisecond:
		return figure(d.Seconds()*1e3) + " ms"
	}
	return figure(d.Seconds()*1e6) + " µs"
}

// figure returns a number to two significant digits, or whole.
func figure(v float64) string {
	if v >= 9.95 {
		return fmt.Sprintf("%.0f", v)
	}
	return fmt.Sprintf("%#.2g", v)
}
