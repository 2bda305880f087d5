package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
)

// TestMain puts a seqbayes command on the PATH.
func TestMain(m *testing.M) {
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	testscript.Main(m, map[string]func(){"seqbayes": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
				env.Setenv(name, filepath.Join(env.WorkDir, "home"))
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits STATUS ARGS... runs seqbayes and checks its exit status.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				status := 0
				err := ts.Exec("seqbayes", args[1:]...)
				if exit, ok := errors.AsType[*exec.ExitError](err); ok {
					status, err = exit.ExitCode(), nil
				}
				ts.Check(err)
				if strconv.Itoa(status) != args[0] {
					ts.Fatalf("exit status %d, want %s", status, args[0])
				}
			},
		},
	})
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// An outcome is all that a run of the program shows.
type outcome struct {
	status         int
	stdout, stderr string
}

// A console runs the program inside the test's process, which is much quicker
// than starting one. Tests that use it cannot run in parallel.
type console struct {
	*testing.T
	files [2]*os.File
}

func newConsole(t *testing.T) console {
	c := console{T: t}
	for i := range c.files {
		file, err := os.OpenFile(filepath.Join(t.TempDir(), "output"), os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o600)
		check(t, err)
		t.Cleanup(func() { file.Close() })
		c.files[i] = file
	}
	return c
}

func (c console) run(args ...string) outcome {
	stdout, stderr := os.Stdout, os.Stderr
	os.Stdout, os.Stderr = c.files[0], c.files[1]
	status := run(append([]string{"seqbayes"}, args...))
	os.Stdout, os.Stderr = stdout, stderr
	var texts [2]string
	for i, file := range c.files {
		text, err := os.ReadFile(file.Name())
		check(c, err)
		check(c, os.Truncate(file.Name(), 0))
		texts[i] = string(text)
	}
	return outcome{status, texts[0], texts[1]}
}

// write makes a file in a new folder, and returns its path.
func write(t testing.TB, content string) string {
	path := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// index builds an index of a corpus in text, and returns its path.
func (c console) index(stripped string, flags ...string) string {
	path := filepath.Join(c.TempDir(), "index.db")
	if got := c.run(append([]string{"index", write(c, stripped), "--index", path}, flags...)...); got.status != exitAnswered {
		c.Fatalf("index: %+v", got)
	}
	return path
}

// starterIndex builds the starter corpus as an ordinary index.
func (c console) starterIndex() string {
	c.withoutCache()
	return c.index(c.run("export").stdout, "--names", write(c, c.run("export", "--names-only").stdout))
}

// withoutCache hides any index in the default place.
func (c console) withoutCache() {
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData", indexVariable} {
		c.Setenv(name, "")
	}
}

func TestExamplesInHelpRun(t *testing.T) {
	c := newConsole(t)
	path := c.starterIndex()
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("queries.txt", []byte("1 2 3\n"), 0o600))
	for _, kind := range query.Kinds() {
		for _, example := range kind.Examples {
			if got := c.run(append([]string{kind.Name, "--index", path}, strings.Fields(example)...)...); got.status > exitNoRows || got.stdout == "" {
				t.Errorf("%s %s: %+v", kind.Name, example, got)
			}
		}
	}
}

func TestHostileTextStaysText(t *testing.T) {
	c := newConsole(t)
	const hostile = "\x1b[2J\u009b31m\u202e\a"
	path := c.index("a ,1,2,3,4,\nb ,1,2,3,\n", "--names", write(t, fmt.Sprintf("a x%sy\nb x%[1]sy\n", hostile)))
	commands := [][]string{{"show", "a"}, {"show", hostile}, {"predict", hostile}, {hostile}, {"predict", "--" + hostile}, {"demo"}}
	for _, kind := range query.Kinds() {
		commands = append(commands, []string{kind.Name, "1 2 3"}, []string{kind.Name, "1 2 3", "--json"})
	}
	for _, args := range commands {
		if got := c.run(append(args, "--index", path)...); strings.ContainsAny(got.stdout+got.stderr, "\x1b\u009b\u202e\a") {
			t.Errorf("%q printed a control character: %q", args, got.stdout+got.stderr)
		}
	}
}

// FuzzArguments checks that no command line for a query ends in a panic, or in
// a failure that is not the user's.
func FuzzArguments(f *testing.F) {
	f.Add(uint8(0), "-1 2 --top 3 --hypotheses=10% -- -4")
	f.Add(uint8(2), "1 1 2 --step 1.0001x --start 1 --json")
	f.Add(uint8(4), "--schedule 99999999999 1 2 3")
	f.Add(uint8(5), "_ _ 1 --errors 99999999999999999999 --noise 1e-300..1")
	f.Fuzz(func(t *testing.T, choice uint8, line string) {
		args := strings.Fields(line)
		if strings.Contains(line, "-file") || strings.Contains(line, "-batch") || strings.Contains(line, "-index") ||
			strings.Contains(line, "-budget") || strings.Contains(line, "-next") {
			t.Skip("would read another file, or rightly take long")
		}
		kinds := query.Kinds()
		fixture := filepath.Join("..", "..", "index", "testdata", "format1.db")
		got := newConsole(t).run(append([]string{kinds[int(choice)%len(kinds)].Name, "--index", fixture, ""}, args...)...)
		if got.status > exitRefused {
			t.Errorf("%q: %+v", args, got)
		}
	})
}
