package arith

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestIsPrimeEqualsMathBig(t *testing.T) {
	// Strong pseudoprimes to the first 2, 3, 4, 6, 8 and 11 primes, and to 2, 7 and 61.
	numbers := []int64{1373653, 25326001, 3215031751, 3474749660383, 341550071728321, 3825123056546413051, 4759123141}
	for _, centre := range []int64{0, SieveLimit, 1 << 32, Modulus, math.MaxInt64 - 500} {
		for offset := range int64(1001) {
			numbers = append(numbers, centre+offset-500)
		}
	}
	for _, n := range numbers {
		if want := big.NewInt(n).ProbablyPrime(0); IsPrime(n) != want || want && !MayBePrime(n) {
			t.Errorf("%d is prime: %t, and may be: %t", n, IsPrime(n), MayBePrime(n))
		}
	}
}

func TestSieveEqualsTrialDivision(t *testing.T) {
	count := 0
	for n := 1; n < SieveLimit; n++ {
		var want []Power
		for p, rest := 2, n; rest > 1; p++ {
			if p*p > rest {
				p = rest
			}
			power := Power{p, 0, 1}
			for ; rest%p == 0; rest /= p {
				power.Exponent, power.Value = power.Exponent+1, power.Value*p
			}
			if power.Exponent > 0 {
				want = append(want, power)
			}
		}
		if len(want) == 1 && want[0].Prime == n {
			count++
			if p, _ := Prime(count); p != n {
				t.Fatalf("prime %d is %d, want %d", count, p, n)
			}
		}
		if got := Factor(nil, n); !slices.Equal(got, want) || PrimeIndex(n) != count {
			t.Fatalf("%d has the factors %v and %d primes up to it, want %v and %d", n, got, PrimeIndex(n), want, count)
		}
	}
	if _, ok := Prime(count + 1); ok || count != sievedPrimes {
		t.Errorf("the sieve holds %d primes, and one more: %t", count, ok)
	}
}

func TestFunctions(t *testing.T) {
	const none = -1
	arguments := [...]int64{-1, 0, 1, 97, 360}
	want := map[string][len(arguments)]int64{
		"prime": {none, none, 2, 509, 2423}, "pi": {none, 0, 0, 25, 72},
		"tau": {none, none, 1, 2, 24}, "sigma": {none, none, 1, 98, 1170}, "phi": {none, none, 1, 96, 96},
		"omega": {none, none, 0, 1, 3}, "bigomega": {none, none, 0, 1, 6}, "sopfr": {none, none, 0, 97, 17},
		"gpf": {none, none, 1, 97, 5}, "lpf": {none, none, none, 97, 2}, "rad": {none, none, 1, 97, 30},
		"isqrt": {none, 0, 1, 9, 18}, "bitcount": {none, 0, 1, 3, 4}, "bitlength": {none, 0, 1, 7, 9},
		"digitsum": {none, 0, 1, 16, 9}, "digitproduct": {none, 0, 1, 63, 0}, "reverse": {none, 0, 1, 79, 63},
	}
	for _, f := range Functions() {
		for i, n := range arguments {
			if got, ok := f.At(n); ok != (want[f.Name][i] != none) || ok && got != want[f.Name][i] {
				t.Errorf("%s(%d) is %d, %t, want %d", f.Name, n, got, ok, want[f.Name][i])
			}
		}
		if got, ok := f.At(int64(f.high)); !ok || got < 0 {
			t.Errorf("%s at the end of its range is %d, %t", f.Name, got, ok)
		}
	}
}

func TestCellsAreReadByRows(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 1000 {
		row := i
		if i > 100 {
			row = random.IntN(10_000)
		}
		for _, column := range []int{0, row / 2, row} {
			if r, c := Cell(Place(row, column)); r != row || c != column {
				t.Fatalf("(%d, %d) came back as (%d, %d)", row, column, r, c)
			}
		}
		if Place(0, 0) != 1 || Place(row, row)+1 != Place(row+1, 0) {
			t.Fatalf("row %d does not follow row %d", row+1, row)
		}
	}
}

func TestBinomialBits(t *testing.T) {
	for _, c := range [][2]int{{0, 0}, {5, 0}, {5, 2}, {200, 77}} {
		ways, _ := new(big.Int).Binomial(int64(c[0]), int64(c[1])).Float64()
		if got := BinomialBits(c[0], c[1]); math.Abs(got-math.Log2(ways)) > 1e-9 {
			t.Errorf("%v takes %g bits, want %g", c, got, math.Log2(ways))
		}
	}
}

func TestMultiple(t *testing.T) {
	for of, want := range map[string]string{"": "3", "n^2": "3n^2", "a(n-1)": "3a(n-1)", "2^n": "3*2^n", "(n-1)!": "3*(n-1)!"} {
		if got := Multiple(Of(3), of); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
