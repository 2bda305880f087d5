package hypothesis_test

import (
	"math/big"
	"slices"
	"strings"
)

// listingSentences compare the terms with a listing, or with themselves.
var listingSentences = []sentence{
	{pattern(`(\w+) (?:starts|and (\d+) more start and go on) this way`), (*claim).starts},
	{pattern(`the numbers from (-?\d+) on that the (?:last (\d+) )?terms skip are <place>`), (*claim).skips},
	{pattern(`<place> to its <nth> holds (\d+) of the last (\d+) terms, and this is its <nth> term above them`), (*claim).holds},
	{pattern(`<list> are every <nth> term of <place>`), func(c *claim, m []string) {
		list, start := c.tail(m[1], m[2])
		listed := c.listing(m[4], m[5])
		agree(list, start, 0, func(i int) *big.Rat { return listed[(i-start)*ordinal(m[3])] })
	}},
	{pattern(`<list> (?:is|are) (the differences of )?<place>((?:, (?:times|plus|minus|over) [^,]+)*)<except>`), (*claim).matches},
	{pattern(`<list> (?:is|are) the same as (\d+) back<except>`), func(c *claim, m []string) {
		list, start := c.tail(m[1], m[2])
		agree(list, start, count(m[4]), func(i int) *big.Rat { return list[i-count(m[3])] })
	}},
	{pattern(`<list> are all (-?\d+)`), func(c *claim, m []string) {
		list, start := c.tail(m[1], m[2])
		agree(list, start, 0, func(int) *big.Rat { return number(m[3]) })
	}},
	{pattern(`<list> go (up|down) by (\d+)`), func(c *claim, m []string) {
		list, start := c.tail(m[1], m[2])
		agree(list, start+1, 0, func(i int) *big.Rat { return compute(operators[m[3]], values{list[i-1], number(m[4])}) })
	}},
	{pattern(`<list> read the same backwards; next is the one before them`), func(c *claim, m []string) {
		list, start := c.tail(m[1], m[2])
		agree(list, start, 0, func(i int) *big.Rat { return list[start+len(list)-2-i] })
	}},
	{pattern(`no rule: near the trend, the last term(?: (plus|minus) (\d+))?`), func(c *claim, m []string) {
		wanted := last(c.given)
		if m[1] != "" {
			wanted = compute(operators[m[1]], values{wanted, number(m[2])})
		}
		require(same(wanted, c.next), "it leads to %v", wanted)
	}},
	{pattern(`no rule: a small number`), func(c *claim, _ []string) {
		require(c.next.Num().BitLen() < 8, "it is not small")
	}},
}

var operators = map[string]string{"times": "*", "plus": "+", "minus": "-", "over": "/", "up": "+", "down": "-"}

func (c *claim) starts(m []string) {
	listed := c.listing(m[1], "1st")
	agree(c.all, 0, 0, func(i int) *big.Rat { return listed[i] })
	hypothesis, _ := c.corpus.Find(m[1])
	found := c.corpus.Prefix(c.corpus.Terms(hypothesis)[:len(c.all)]).Matches().Len()
	require(found == 1+count(m[2]), "%d sequences start that way", found)
}

// matches does to each listed term what the reason says, from left to right.
func (c *claim) matches(m []string) {
	list, start := c.tail(m[1], m[2])
	listed := c.listing(m[4], m[5])
	if m[3] != "" {
		listed = c.derive("differences", listed)
	}
	agree(list, start, count(m[7]), func(i int) *big.Rat {
		value, s := listed[i-start], newScope().set("n", i+1)
		for _, step := range strings.Split(m[6], ", ")[1:] {
			verb, operand, _ := strings.Cut(step, " ")
			value = compute(operators[verb], values{value, parse(operand)(s)})
		}
		return value
	})
}

func contains(list values, v *big.Rat) bool {
	return slices.ContainsFunc(list, func(other *big.Rat) bool { return same(v, other) })
}

func (c *claim) skips(m []string) {
	list, start := c.tail(m[2], "terms")
	list, listed := list[start:], c.listing(m[3], m[4])
	for i := 1; i < len(list); i++ {
		require(list[i-1].Cmp(list[i]) < 0, "the terms do not rise")
	}
	from := number(m[1])
	require(list[0].Cmp(from) < 0, "the terms start after %v", from)
	for k := from; k.Cmp(c.next) < 0; k = add(k, whole(1)) {
		if !contains(list, k) {
			require(same(listed[0], k), "%v is skipped, but %v is listed", k, listed[0])
			listed = listed[1:]
		}
	}
	require(listed[0].Cmp(c.next) > 0, "the listing does not pass over the next term")
}

func (c *claim) holds(m []string) {
	listed, recent := c.listing(m[1], m[2]), c.given[len(c.given)-count(m[5]):]
	held := 0
	for _, v := range recent {
		if contains(listed[:ordinal(m[3])-ordinal(m[2])+1], v) {
			held++
		}
	}
	require(held == count(m[4]), "it holds %d", held)
	top := slices.MaxFunc(recent, (*big.Rat).Cmp)
	above := slices.DeleteFunc(listed, func(v *big.Rat) bool { return v.Cmp(top) <= 0 })
	require(same(above[ordinal(m[6])-1], c.next), "it leads to %v", above[ordinal(m[6])-1])
}
