package page

import (
	"slices"
	"strconv"
	"strings"

	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/markup"
	"github.com/seqbayes/seqbayes/cmd/seqbayes/internal/query"
)

// form returns the explorer's controls: the terms, the model and its options.
func (s State) form() markup.HTML {
	var b markup.Builder
	// A browser drops the first line break in a textarea.
	b.Add(`<form id="ask" autocomplete="off"><label for="terms">Terms</label><textarea id="terms" name="terms" rows="1" placeholder="1, 1, 2, 3, 5, 8" `+
		`spellcheck="false" autocapitalize="off" enterkeyhint="go"{}>`+"\n"+`{}</textarea><nav id="models" aria-label="Model">`,
		markup.If(s.Terms == "", " autofocus"), s.Terms)
	for _, kind := range query.Kinds() {
		b.Add(`<a href="{}" title="{}"{}>{}</a>`, address(kind.Name, s.Terms, nil), kind.Summary,
			markup.If(kind.Name == s.Kind.Name, ` aria-current="page"`), kind.Name)
	}
	b.Add(`</nav><div id="options"><input type="hidden" name="model" value="{}"><p class="summary">{}.</p>`, s.Kind.Name, s.Kind.Summary)
	for _, option := range s.Kind.New().Options {
		value := option.Default
		if i := slices.IndexFunc(s.Options, func(o [2]string) bool { return o[0] == option.Name }); i >= 0 {
			value = s.Options[i][1]
		}
		b.Add(`<div class="option" title="{}"><label for="option-{}">{}</label>{}</div>`,
			strings.ReplaceAll(option.Usage, "`", ""), option.Name, option.Name, control(option, value))
	}
	b.Add(`<noscript><button>Ask</button></noscript></div></form>`)
	return b.HTML()
}

// control returns the field for an option that has some value.
func control(option query.Option, value string) markup.HTML {
	identity := markup.Format(`id="option-{}" name="{}" data-default="{}"`, option.Name, option.Name, option.Default)
	if option.Toggle {
		on, _ := strconv.ParseBool(value)
		return markup.Format(`<input type="checkbox" {} value="true"{}>`, identity, markup.If(on || value == "", " checked"))
	}
	var b markup.Builder
	if choices := option.Choices; len(choices) > 0 {
		if !slices.Contains(choices, value) {
			choices = append(slices.Clip(choices), value)
		}
		b.Add(`<select {}>`, identity)
		for _, choice := range choices {
			b.Add(`<option{}>{}</option>`, markup.If(choice == value, " selected"), choice)
		}
		b.Add(`</select>`)
		return b.HTML()
	}
	size := max(len(option.Default), 3) // in characters
	if stops := sliderStops(option.Name); stops != "" {
		b.Add(`<input type="range" max="{}" data-stops="{}" aria-label="{}" hidden>`, strings.Count(stops, " "), stops, option.Name)
		size = 7
	}
	b.Add(`<input {} value="{}" size="{}" spellcheck="false">`, identity, value, size)
	return b.HTML()
}

// sliderStops returns the values along the slider of an option that is a budget, and "" for any other.
func sliderStops(option string) string {
	switch option {
	case "hypotheses":
		return "0.01% 0.02% 0.05% 0.1% 0.2% 0.5% 1% 2% 5% 10% 20% 30% 40% 50% 60% 70% 80% 90% all"
	case "start":
		return "1 2 5 10 20 50 100 200 500 1000 2000 5000 10000 20000 50000 100000"
	case "budget":
		return "100 200 500 1000 2000 5000 10000 20000 50000 100000 200000 500000 1000000 2000000 5000000"
	}
	return ""
}
