package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"time"
)

// phasePattern finds the phases in the summary line of a build.
var phasePattern = regexp.MustCompile(`(read|prefixes|runs|seal) ([0-9.]+)[,)]`)

func (b *bench) build() {
	var unpacking, whole sample
	var peak int64
	phases, digests := map[string]sample{}, map[[sha256.Size]byte]bool{}
	path := b.path("built.db")
	for range 3 {
		unpacking = append(unpacking, timed(func() { run(exec.Command("gzip", "-dc", b.stripped, b.names)) }))
		var summary bytes.Buffer
		command := b.seqbayes("index", b.stripped, "--names", b.names, "--force", "--index", path)
		command.Stdout = &summary
		took, used := runWatched(command, peakMemory)
		whole, peak = append(whole, took), max(peak, used)
		for _, match := range phasePattern.FindAllStringSubmatch(summary.String(), -1) {
			phases[match[1]] = append(phases[match[1]], must(time.ParseDuration(match[2]+"s")))
		}
		digests[sha256.Sum256(must(os.ReadFile(path)))] = true
	}
	gzip := baseline{"`gzip -dc` of both files", unpacking.median()}
	compare("Build, whole", whole.median(), gzip, "12x")
	compare("Build, reading and prefixes", phases["read"].median()+phases["prefixes"].median(), gzip, "3x")
	for _, name := range []string{"read", "prefixes", "runs", "seal"} {
		compare("Build, phase "+name, phases[name].median(), gzip, "")
	}
	row("Build, peak memory", megabytes(peak), "", "", "1200 MB")
	row("Build, file", megabytes(must(os.Stat(path)).Size()), "", "", "300 MB")
	row("Build, distinct files from 3 runs", fmt.Sprint(len(digests)), "", "", "1")

	unpack := baseline{"`gzip -dc stripped.gz`", b.unpackTime()}
	for _, command := range []string{"verify", "export"} {
		compare("`"+command+"` process", race(3, func(int) { run(b.seqbayes(command)) })[0].median(), unpack, "")
	}
	check(os.Remove(path))
}

func (b *bench) unpackTime() time.Duration {
	return race(3, func(int) { run(exec.Command("gzip", "-dc", b.stripped)) })[0].median()
}
