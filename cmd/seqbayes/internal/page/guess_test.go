package page

import (
	"strings"
	"testing"
)

func TestReason(t *testing.T) {
	const link = `<a class="id" href="https://oeis.org/A000045">A000045</a>`
	long := "1" + strings.Repeat("0", 298) + "7"
	for text, want := range map[string]string{
		"A000045, times 3":     link + ", times 3",
		"2*A000045(n) < 0.05":  "2*" + link + "(n) &lt; 0.05",
		"myA000045 and <b007>": "myA000045 and &lt;b007&gt;",
		"-" + long + "n":       `-<abbr title="` + long + `">10000000…00000007</abbr>n`,
	} {
		if got := string(reason(text)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
