package hypothesis_test

import (
	"math/big"
	"regexp"
	"unicode"
)

// A formula gives a value in a scope, or nil where it has none.
type formula func(s *scope) *big.Rat

// A scope gives meaning to the names in a formula.
type scope struct {
	variables map[string]*big.Rat
	sequences map[string]func(places ...int) *big.Rat
	beyond    bool // a place after the last of some list was asked for
}

func newScope() *scope {
	return &scope{variables: map[string]*big.Rat{}, sequences: map[string]func(...int) *big.Rat{}}
}

// list makes name(1), name(2), ... stand for values.
func (s *scope) list(name string, values []*big.Rat) *scope {
	s.sequences[name] = func(places ...int) *big.Rat {
		if n := places[0]; 1 <= n && n <= len(values) {
			return values[n-1]
		}
		s.beyond = s.beyond || places[0] > len(values)
		return nil
	}
	return s
}

func (s *scope) set(name string, value int) *scope {
	s.variables[name] = whole(value)
	return s
}

var token = regexp.MustCompile(`\d+|[A-Za-z]+\d*|\S`)

// A parser reads school notation. It refuses what readers might group in
// different ways: a^b^c, and mod beside another operator.
type parser struct{ tokens []string }

func parse(text string) formula {
	p := parser{token.FindAllString(text, -1)}
	f := p.expression()
	require(len(p.tokens) == 0, "cannot read the formula %q", text)
	return f
}

func (p *parser) peek() string {
	if len(p.tokens) == 0 {
		return "$"
	}
	return p.tokens[0]
}

func (p *parser) take(wanted string) bool {
	if p.peek() != wanted {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *parser) expression() formula {
	var f formula
	if p.take("-") {
		f = apply("-", func(*scope) *big.Rat { return whole(0) }, p.product(p.power()))
	} else if f = p.power(); p.take("mod") {
		return apply("mod", f, p.power())
	} else {
		f = p.product(f)
	}
	for sign := p.peek(); p.take("+") || p.take("-"); sign = p.peek() {
		f = apply(sign, f, p.product(p.power()))
	}
	return f
}

// product reads the factors after the first. A name after a number is one: 3n.
func (p *parser) product(f formula) formula {
	for {
		switch next := p.peek(); {
		case p.take("*") || p.take("/"):
			f = apply(next, f, p.power())
		case next != "mod" && unicode.IsLetter(rune(next[0])):
			f = apply("*", f, p.power())
		default:
			return f
		}
	}
}

func (p *parser) power() formula {
	f := p.atom()
	if p.take("!") {
		return apply("!", f)
	}
	if p.take("^") {
		return apply("^", f, p.atom())
	}
	return f
}

func (p *parser) atom() formula {
	name := p.peek()
	require(name != "$" && p.take(name), "a formula ends too soon")
	if name == "(" {
		f := p.expression()
		require(p.take(")"), "expected ) before %q", p.peek())
		return f
	}
	if unicode.IsDigit(rune(name[0])) {
		value := number(name)
		return func(*scope) *big.Rat { return value }
	}
	if !p.take("(") {
		return func(s *scope) *big.Rat {
			require(s.variables[name] != nil, "nothing says what %s is", name)
			return s.variables[name]
		}
	}
	arguments := []formula{p.expression()}
	for p.take(",") {
		arguments = append(arguments, p.expression())
	}
	require(p.take(")"), "expected ) before %q", p.peek())
	return apply(name, arguments...)
}

func apply(name string, arguments ...formula) formula {
	return func(s *scope) *big.Rat {
		values := make([]*big.Rat, len(arguments))
		for i, argument := range arguments {
			if values[i] = argument(s); values[i] == nil {
				return nil
			}
		}
		sequence := s.sequences[name]
		if sequence == nil {
			return compute(name, values)
		}
		places := make([]int, len(values))
		for i, v := range values {
			if !v.IsInt() || v.Num().BitLen() > 30 {
				return nil
			}
			places[i] = int(v.Num().Int64())
		}
		return sequence(places...)
	}
}
