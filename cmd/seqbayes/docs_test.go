package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/format"
)

var update = flag.Bool("update", false, "rewrite the output of the examples in the docs; needs SEQBAYES_FULL_INDEX")

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n\\$ seqbayes ([^\n]*)\n(.*?)```\n")
	goBlock      = regexp.MustCompile("(?s)```go\n(package main\n.*?)```\n")
)

const checkout = "../.."

func manual(t *testing.T) map[string]string {
	paths, err := filepath.Glob(filepath.Join(checkout, "docs", "*.md"))
	check(t, err)
	pages := map[string]string{}
	for _, path := range append(paths, filepath.Join(checkout, "README.md")) {
		text, err := os.ReadFile(path)
		check(t, err)
		pages[path] = string(text)
	}
	return pages
}

// TestExamplesInTheManual runs each console block. Their output is that of the
// full index, and is compared if there is one. The starter must answer them too.
func TestExamplesInTheManual(t *testing.T) {
	c, path, examples := newConsole(t), os.Getenv("SEQBAYES_FULL_INDEX"), 0
	full := path != ""
	if !full {
		path = c.starterIndex()
	}
	for page, text := range manual(t) {
		rewritten := consoleBlock.ReplaceAllStringFunc(text, func(block string) string {
			examples++
			line := consoleBlock.FindStringSubmatch(block)[1]
			got := c.run(append(strings.Fields(line), "--index", path)...)
			actual := "```console\n$ seqbayes " + line + "\n" + strings.TrimSuffix(got.stdout, "\n"+format.Credit+"\n") + "```\n"
			if got.status > exitNoRows || full && !*update && actual != block {
				t.Errorf("%s: status %d, %s\n%s", page, got.status, got.stderr, actual)
			}
			return actual
		})
		if full && *update {
			check(t, os.WriteFile(page, []byte(rewritten), 0o600))
		}
	}
	if examples == 0 {
		t.Error("the manual has no examples")
	}
}

// TestProgramsInTheManual runs each Go program as a module of its own.
func TestProgramsInTheManual(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles a module")
	}
	root, err := filepath.Abs(checkout)
	check(t, err)
	sums, err := os.ReadFile(filepath.Join(root, "go.sum"))
	check(t, err)
	environment, programs := os.Environ(), 0
	path := newConsole(t).starterIndex()
	for page, text := range manual(t) {
		for _, match := range goBlock.FindAllStringSubmatch(text, -1) {
			programs++
			folder := t.TempDir()
			module := "module example\ngo 1.26\nrequire github.com/seqbayes/seqbayes v0.0.0\nreplace github.com/seqbayes/seqbayes => \"" + filepath.ToSlash(root) + "\"\n"
			for name, content := range map[string]string{"main.go": match[1], "go.mod": module, "go.sum": string(sums)} {
				check(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
			}
			program := exec.Command("go", "run", "-mod=mod", ".", path)
			program.Dir, program.Env = folder, environment
			if said, err := program.CombinedOutput(); err != nil || !strings.Contains(string(said), "A000045") {
				t.Errorf("%s: %v\n%s", page, err, said)
			}
		}
	}
	if programs == 0 {
		t.Error("the manual has no program")
	}
}
