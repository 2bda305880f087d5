package hypothesis_test

import (
	"math/big"
	"slices"
	"sort"
	"strings"
	"sync"
)

func whole(n int) *big.Rat         { return new(big.Rat).SetInt64(int64(n)) }
func rational(n *big.Int) *big.Rat { return new(big.Rat).SetInt(n) }
func add(x, y *big.Rat) *big.Rat   { return compute("+", []*big.Rat{x, y}) }
func sub(x, y *big.Rat) *big.Rat   { return compute("-", []*big.Rat{x, y}) }
func mul(x, y *big.Rat) *big.Rat   { return compute("*", []*big.Rat{x, y}) }
func quo(x, y *big.Rat) *big.Rat   { return compute("/", []*big.Rat{x, y}) }
func same(x, y *big.Rat) bool      { return x != nil && y != nil && x.Cmp(y) == 0 }
func isPrime(x *big.Rat) bool      { return x != nil && x.IsInt() && x.Num().ProbablyPrime(0) }
func last[T any](list []T) T       { return list[len(list)-1] }

func number(text string) *big.Rat {
	value, ok := new(big.Int).SetString(text, 10)
	require(ok, "%q is no number", text)
	return rational(value)
}

// compute applies an operator or a function. It returns nil where that is undefined.
func compute(name string, values []*big.Rat) *big.Rat {
	if slices.Contains(values, nil) {
		return nil
	}
	x, y := values[0], last(values)
	integers := x.IsInt() && y.IsInt()
	if f := onPairs[name]; f != nil && integers && len(values) == 2 {
		return maybe(f(x.Num(), y.Num()))
	}
	switch name {
	case "+":
		return new(big.Rat).Add(x, y)
	case "-":
		return new(big.Rat).Sub(x, y)
	case "*":
		return new(big.Rat).Mul(x, y)
	case "/":
		if y.Sign() == 0 {
			return nil
		}
		return new(big.Rat).Quo(x, y)
	case "^":
		if !y.IsInt() {
			return nil
		}
		return quo(maybe(onPairs[name](x.Num(), y.Num())), maybe(onPairs[name](x.Denom(), y.Num())))
	case "floor":
		return rational(new(big.Int).Div(x.Num(), x.Denom()))
	}
	if !integers || x.Sign() < 0 {
		return nil
	}
	require(len(values) == 1, "%s is no function of %d arguments", name, len(values))
	if f := onNaturals[name]; f != nil {
		return maybe(f(x.Num()))
	}
	f := onFactors[name]
	require(f != nil, "nothing says what the function %s is", name)
	if x.Sign() == 0 {
		return nil
	}
	n := reachable(x.Num(), 1<<44)
	return whole(f(n, factors(n)))
}

func maybe(n *big.Int) *big.Rat {
	if n == nil {
		return nil
	}
	return rational(n)
}

func onlyIf(defined bool, n *big.Int) *big.Int {
	if !defined {
		return nil
	}
	return n
}

func reachable(n *big.Int, limit int64) int {
	require(n.IsInt64() && n.Int64() <= limit, "%s is too large to check", n)
	return int(n.Int64())
}

var onPairs = map[string]func(x, y *big.Int) *big.Int{
	"+":   func(x, y *big.Int) *big.Int { return new(big.Int).Add(x, y) },
	"-":   func(x, y *big.Int) *big.Int { return new(big.Int).Sub(x, y) },
	"*":   func(x, y *big.Int) *big.Int { return new(big.Int).Mul(x, y) },
	"gcd": func(x, y *big.Int) *big.Int { return new(big.Int).GCD(nil, nil, x, y) },
	"xor": func(x, y *big.Int) *big.Int { return new(big.Int).Xor(x, y) },
	"and": func(x, y *big.Int) *big.Int { return new(big.Int).And(x, y) },
	"mod": func(x, y *big.Int) *big.Int {
		if y.Sign() <= 0 {
			return nil
		}
		return new(big.Int).Mod(x, y)
	},
	"^": func(x, y *big.Int) *big.Int {
		if x.BitLen() > 1 {
			reachable(y, 1<<16)
		}
		return onlyIf(y.Sign() >= 0, new(big.Int).Exp(x, y, nil))
	},
}

var onNaturals = map[string]func(n *big.Int) *big.Int{
	"!":     func(n *big.Int) *big.Int { return new(big.Int).MulRange(1, n.Int64()) },
	"isqrt": func(n *big.Int) *big.Int { return new(big.Int).Sqrt(n) },
	"sqrt": func(n *big.Int) *big.Int {
		root := new(big.Int).Sqrt(n)
		return onlyIf(new(big.Int).Mul(root, root).Cmp(n) == 0, root)
	},
	"log2": func(n *big.Int) *big.Int {
		return onlyIf(strings.TrimRight(n.Text(2), "0") == "1", big.NewInt(int64(n.BitLen()-1)))
	},
	"prime": func(n *big.Int) *big.Int {
		if n.Sign() == 0 || n.Cmp(big.NewInt(int64(len(primes())))) > 0 {
			return nil
		}
		return big.NewInt(int64(primes()[n.Int64()-1]))
	},
	"pi": func(n *big.Int) *big.Int {
		return onlyIf(n.BitLen() <= sieveBits, big.NewInt(int64(sort.SearchInts(primes(), int(n.Int64())+1))))
	},
	"bitcount":     func(n *big.Int) *big.Int { return big.NewInt(int64(strings.Count(n.Text(2), "1"))) },
	"bitlength":    func(n *big.Int) *big.Int { return big.NewInt(int64(n.BitLen())) },
	"digitsum":     func(n *big.Int) *big.Int { return overDigits(n, 0, (*big.Int).Add) },
	"digitproduct": func(n *big.Int) *big.Int { return overDigits(n, 1, (*big.Int).Mul) },
	"reverse": func(n *big.Int) *big.Int {
		digits := []byte(n.String())
		slices.Reverse(digits)
		return number(string(digits)).Num()
	},
}

func overDigits(n *big.Int, start int64, step func(z, x, y *big.Int) *big.Int) *big.Int {
	result := big.NewInt(start)
	for _, digit := range n.String() {
		step(result, result, big.NewInt(int64(digit-'0')))
	}
	return result
}

// onFactors holds functions of n ≥ 1, which get its prime factors too, rising and repeated.
var onFactors = map[string]func(n int, ps []int) int{
	"tau":   func(_ int, ps []int) int { return len(divisors(ps)) },
	"sigma": func(_ int, ps []int) int { return fold(divisors(ps), 0, func(sum, d int) int { return sum + d }) },
	"phi": func(n int, ps []int) int {
		return fold(slices.Compact(ps), n, func(phi, p int) int { return phi - phi/p })
	},
	"omega":    func(_ int, ps []int) int { return len(slices.Compact(ps)) },
	"bigomega": func(_ int, ps []int) int { return len(ps) },
	"gpf":      func(_ int, ps []int) int { return slices.Max(append(ps, 1)) },
	"lpf":      func(n int, ps []int) int { return slices.Min(append(ps, n)) },
	"rad":      func(_ int, ps []int) int { return fold(slices.Compact(ps), 1, func(rad, p int) int { return rad * p }) },
	"sopfr":    func(_ int, ps []int) int { return fold(ps, 0, func(sum, p int) int { return sum + p }) },
}

func fold(list []int, result int, step func(result, element int) int) int {
	for _, element := range list {
		result = step(result, element)
	}
	return result
}

func factors(n int) (ps []int) {
	for p := 2; p*p <= n; p++ {
		for ; n%p == 0; n /= p {
			ps = append(ps, p)
		}
	}
	if n > 1 {
		ps = append(ps, n)
	}
	return ps
}

func divisors(ps []int) []int {
	list := []int{1}
	for _, p := range ps {
		for _, d := range list {
			list = append(list, d*p)
		}
		list = slices.Compact(slices.Sorted(slices.Values(list)))
	}
	return list
}

const sieveBits = 20

var primes = sync.OnceValue(func() (list []int) {
	composite := make([]bool, 1<<sieveBits)
	for p := 2; p < len(composite); p++ {
		if !composite[p] {
			list = append(list, p)
			for multiple := 2 * p; multiple < len(composite); multiple += p {
				composite[multiple] = true
			}
		}
	}
	return list
})
