package server

import (
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/page"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
)

// A browser is a tab of headless Chromium.
type browser struct {
	*testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
	var path string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path == "" {
			path, _ = exec.LookPath(name)
		}
	}
	if path == "" {
		fmt.Fprintln(os.Stderr, "notice: the explorer is not tested in a browser, because neither chromium nor google-chrome is on PATH")
		t.Skip("no browser")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WindowSize(1000, 1200),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stop := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	return browser{t, ctx}
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	check(b, chromedp.Do(b.ctx, steps...))
}

// await waits for a condition in JavaScript, where $ selects an element.
func (b browser) await(condition string) {
	b.Helper()
	expression := "(($) => " + condition + ")((selector) => document.querySelector(selector))"
	for range 1000 {
		if holds, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("!!"+expression)); holds {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	shown, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](`location.href + "\n" + document.body.innerText`))
	b.Fatalf("never true: %s\n%s (%v)", condition, shown, err)
}

// awaitState waits until the address, the field and the answer's headline agree on a state.
func (b browser) awaitState(search, terms, headline string) {
	b.Helper()
	b.await(fmt.Sprintf(`location.search === %q && $("#terms").value === %q && !$("[aria-busy]") && $(".headline").textContent.includes(%q)`,
		search, terms, headline))
}

func TestInABrowser(t *testing.T) {
	tab, f := newBrowser(t), newFixture(t)
	site := httptest.NewServer(f)
	defer site.Close()
	tab.do(chromedp.Navigate(site.URL)) // starts the browser under this test, so that it outlives the parts
	part := func(name, target string, run func(b browser)) {
		t.Run(name, func(t *testing.T) {
			b := browser{t, tab.ctx}
			b.do(chromedp.Navigate(site.URL + target))
			run(b)
		})
	}

	part("typing, appending and going back, by keyboard", "/?model=predict", func(b browser) {
		b.await(`document.activeElement.id === "terms"`)
		b.do(chromedp.KeyEvent("0 1 1 2 3 5 8"))
		b.awaitState("?model=predict&terms=0+1+1+2+3+5+8", "0 1 1 2 3 5 8", "with 0, 1, 1, 2, 3, 5, 8")
		b.await(`$("#answer a[href='https://oeis.org/A000045']")`)
		b.do(chromedp.Focus(chromedp.CSS("button.term")), chromedp.KeyEvent(kb.Enter))
		b.awaitState("?model=predict&terms=0,+1,+1,+2,+3,+5,+8,+13", "0, 1, 1, 2, 3, 5, 8, 13", "8, 13")
		b.await(`document.activeElement.value === "21"`)
		b.do(chromedp.Evaluate[chromedp.Void]("history.back()"))
		b.awaitState("?model=predict&terms=0+1+1+2+3+5+8", "0 1 1 2 3 5 8", "5, 8")
		b.do(chromedp.Evaluate[chromedp.Void]("history.back()"))
		b.awaitState("?model=predict", "", "start from an example")
	})
	part("an example, another model and its options", "/", func(b browser) {
		b.do(chromedp.Click(chromedp.CSS(".examples a[href*=predict]")))
		b.await(`$("#terms").value !== "" && $(".bars")`)
		b.do(chromedp.Click(chromedp.CSS("#models a[href*=minimax]")))
		b.await(`$("[aria-current]").textContent === "minimax" && !$(".plot")`)
		b.do(chromedp.Click(chromedp.CSS("#option-play")))
		b.await(`location.search.endsWith("&play=true") && $(".plot")`)
		b.do(chromedp.Reload())
		b.await(`$("#option-play").checked && $(".plot")`)
	})
	part("the budget's slider", "/?model=predict&terms=1", func(b browser) {
		b.do(chromedp.Focus(chromedp.CSS("input[type=range]")), chromedp.KeyEvent(kb.ArrowLeft+kb.ArrowLeft))
		b.awaitState("?model=predict&terms=1&hypotheses=80%25", "1", "start with 1")
		b.do(chromedp.KeyEvent(kb.Home))
		b.await(`$(".dead-end") && $("#option-hypotheses").value === "0.01%"`)
	})
	part("an error, and its end", "/?model=predict", func(b browser) {
		b.do(chromedp.SendKeys(chromedp.CSS("#terms"), "1 x"))
		b.awaitState("?model=predict&terms=1+x", "1 x", "at position 2")
		b.do(chromedp.KeyEvent(kb.Backspace + "2"))
		b.awaitState("?model=predict&terms=1+2", "1 2", "with 1, 2")
	})
	part("light and dark", "/", func(b browser) {
		for scheme, comparison := range map[string]string{"light": "> 200", "dark": "< 50"} {
			preference := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
			_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: preference})
			check(b, err)
			b.await(`getComputedStyle($("html")).backgroundColor.match(/\d+/)[0] ` + comparison)
		}
	})
	part("every model and the report fit a phone", "/", func(b browser) {
		const fits = `$(".headline") && $("html").scrollWidth <= 360 && getComputedStyle($(".card")).borderTopStyle === "solid" &&
			[...document.querySelectorAll(".bars")].every((table) => table.scrollWidth <= table.clientWidth)`
		b.do(chromedp.EmulateViewport(360, 700))
		for _, kind := range query.Kinds() {
			for _, terms := range []string{"1,1,2", "A142:20"} {
				b.do(chromedp.Navigate(site.URL + "/?terms=" + terms + "&model=" + kind.Name))
				b.await(fits)
			}
		}
		e := f.index.current.Load()
		stops, err := e.examples()
		check(b, err)
		report := filepath.Join(b.TempDir(), "tour.html")
		check(b, os.WriteFile(report, []byte(page.Tour(e.Source, stops)), 0o600))
		b.do(chromedp.Navigate("file://" + filepath.ToSlash(report)))
		b.await(fits)
	})
	f.useHostile()
	part("hostile names, then no server", "/?model=predict", func(b browser) {
		b.do(chromedp.SendKeys(chromedp.CSS("#terms"), "1 2 3"))
		b.await(fmt.Sprintf(`$("#answer").textContent.includes(%q) && !$("#answer :is(script, img)")`, hostile))
		site.Close()
		b.do(chromedp.KeyEvent("4"))
		b.await(`$(".problem")?.textContent.includes("does not answer")`)
	})
}
