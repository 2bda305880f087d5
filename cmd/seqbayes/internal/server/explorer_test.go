package server

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
)

// answerOf returns a page from its answer on.
func answerOf(page string) string {
	_, rest, _ := strings.Cut(page, `<section id="answer"`)
	answer, _, _ := strings.Cut(rest, `<script type="module">`)
	return answer
}

func TestEveryModelDrawsEveryInput(t *testing.T) {
	f := newFixture(t)
	inputs := []string{"[]", "1", "1 1 2", "A45", "A45:8", "2 3 5 7 12", "-987654321", "1 " + strings.Repeat("9", 300), strings.Repeat("1 ", 300)}
	variants := map[string][]string{
		"guess":      {"&next=3&budget=5000", "&budget=1&kinds=rule"},
		"predict":    {"&hypotheses=0"},
		"jit":        {"&start=1&surprise=1"},
		"minimax":    {"&play", "&play&loss=mistakes", "&play&loss=expected-mistakes"},
		"interleave": {"&schedule=1", "&schedule=40", "&schedule=triangular"},
		"search":     {"&errors=5"},
	}
	for _, kind := range query.Kinds() {
		for _, options := range append(variants[kind.Name], "") {
			for _, terms := range inputs {
				reply := f.get("/?model=" + kind.Name + "&terms=" + url.QueryEscape(terms) + options)
				answer := answerOf(reply.Body.String())
				if reply.Code != http.StatusOK || strings.Contains(answer, `"NaN`) || strings.Contains(answer, `Inf"`) {
					t.Errorf("%s %.20s %s: %d %.500s", kind.Name, terms, options, reply.Code, answer)
				}
				for _, part := range []string{`class="headline"`, "starter corpus", "CC BY-SA 4.0"} {
					if !strings.Contains(answer, part) {
						t.Errorf("%s %.20s %s lacks %s", kind.Name, terms, options, part)
					}
				}
			}
		}
	}
}

func TestStatesAndTheirLinks(t *testing.T) {
	f := newFixture(t)
	link := regexp.MustCompile(`href="((?:\?|api/)[^"]*)"`)
	for target, want := range map[string]string{
		"/": "start from an example",
		"/?terms=1,2,3&model=predict&hypotheses=0": "Beyond this budget",
		"/?terms=5,8,13,21&model=predict":          "occur further in",
		"/?terms=A45&model=predict":                "no further term",
		"/?terms=1+5%0A2+6":                        "b-file",
		"/?terms=77,_,-3&model=robust":             "allow one more error",
		"/?terms=77,_,-3&model=search&top=2":       "ignore signs",
		"/?terms=1,x":                              "at position 2",
		"/?terms=1&model=oracle":                   "is not a model",
		"/?terms=1;2":                              "does not parse",
	} {
		reply := f.get(target)
		answer := answerOf(reply.Body.String())
		if refused := strings.Contains(answer, `class="problem"`); !strings.Contains(answer, want) || refused != (reply.Code == http.StatusBadRequest) {
			t.Errorf("%s: %d, want %q in %s", target, reply.Code, want, answer)
		}
		for _, match := range link.FindAllStringSubmatch(answer, -1) {
			if next := "/" + html.UnescapeString(match[1]); f.get(next).Code != http.StatusOK {
				t.Errorf("%s has the dead link %s", target, next)
			}
		}
	}
}

func TestSlidersStayWithinTheLimits(t *testing.T) {
	f := newFixture(t)
	slider := regexp.MustCompile(`data-stops="([^"]*)" aria-label="([^"]*)"`)
	for _, model := range []string{"guess", "predict", "jit"} {
		match := slider.FindStringSubmatch(f.get("/?model=" + model).Body.String())
		if match == nil {
			t.Fatalf("%s has no slider", model)
		}
		stops := strings.Fields(match[1])
		for _, stop := range []string{stops[0], stops[len(stops)-1]} {
			if status, o := f.api(model + "?terms=&" + match[2] + "=" + url.QueryEscape(stop)); status != http.StatusOK {
				t.Errorf("%s at %s: %s", model, stop, o.Error)
			}
		}
	}
}

func TestHostileTextStaysText(t *testing.T) {
	f := newFixture(t)
	f.useHostile()
	escaped := url.QueryEscape(hostile)
	targets := []string{"/?terms=" + escaped, "/?terms=1&model=" + escaped, "/?terms=1&top=" + escaped, "/?" + escaped + "=1&terms=1",
		"/?model=minimax&terms=1&loss=" + escaped, "/?model=minimax&loss=" + escaped}
	for _, kind := range query.Kinds() {
		targets = append(targets, "/?terms=1,2,3&model="+kind.Name)
	}
	for _, target := range targets {
		reply := f.get(target)
		page := reply.Body.String()
		if strings.Contains(page, "<script>") || strings.Contains(page, "<img") || strings.Contains(page, "\u202e") || strings.Contains(page, "CC BY-SA") {
			t.Errorf("%s: %s", target, answerOf(page))
		}
		if policy := reply.Header().Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") {
			t.Errorf("%s has the policy %q", target, policy)
		}
	}
}
