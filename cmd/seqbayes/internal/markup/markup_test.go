package markup

import (
	"html"
	"strings"
	"testing"
)

func TestFormat(t *testing.T) {
	got := Format(`<p title="{}"{}>{} {} {} {}</p>`, `"x"`, If(true, " hidden"), HTML("<br>"), "<{}>", 1.005001, 7)
	if want := HTML(`<p title="&#34;x&#34;" hidden><br> &lt;{}&gt; 1.01 7</p>`); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMiscountedValuesPanic(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	Format(`{} {}`, 1)
}

func FuzzTextStaysText(f *testing.F) {
	f.Add(`</p><script>alert("&amp;'")</script>`)
	f.Fuzz(func(t *testing.T, text string) {
		if got := string(Format(`{}`, text)); strings.ContainsAny(got, `<>"'`) || html.UnescapeString(got) != text {
			t.Errorf("%q became %q", text, got)
		}
	})
}
