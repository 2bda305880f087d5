package arith

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

// edges returns numbers on both sides of each size at which the code changes
// its method, and some random ones, with both signs.
func edges() (list []*big.Int) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, bits := range []uint{0, 1, 26, 31, 32, 52, 53, 61, 62, 63, 64, 122, 128, 300} {
		power := new(big.Int).Lsh(big.NewInt(1), bits)
		for _, offset := range []int64{-1, 0, 1, random.Int64N(1 << min(bits, 62))} {
			v := new(big.Int).Add(power, big.NewInt(offset))
			list = append(list, v, new(big.Int).Neg(v))
		}
	}
	// Around the root of 2^63.
	return append(list, big.NewInt(3037000499), big.NewInt(3037000500), big.NewInt(-3037000500))
}

// expect also requires the one representation that Equal and Is rely on.
func expect(t *testing.T, what string, got Int, want *big.Int) {
	t.Helper()
	if got.String() != want.String() || (got.large == nil) != (want.BitLen() < 64) {
		t.Fatalf("%s is %s (large: %t), want %s", what, got, got.large != nil, want)
	}
}

func TestPairsEqualMathBig(t *testing.T) {
	for _, a := range edges() {
		for _, b := range edges() {
			x, y, pair := FromBig(a), FromBig(b), fmt.Sprintf(" of %s and %s", a, b)
			expect(t, "the sum"+pair, x.Add(y), new(big.Int).Add(a, b))
			expect(t, "the difference"+pair, x.Sub(y), new(big.Int).Sub(a, b))
			expect(t, "the product"+pair, x.Mul(y), new(big.Int).Mul(a, b))
			expect(t, "the gcd"+pair, GCD(x, y), new(big.Int).GCD(nil, nil, a, b))
			if x.Compare(y) != a.Cmp(b) || x.Equal(y) != (a.Cmp(b) == 0) {
				t.Fatal("wrong order" + pair)
			}
			over, exact := x.Over(y)
			if b.Sign() == 0 {
				if exact {
					t.Fatalf("%s divides by 0", a)
				}
				continue
			}
			quotient, rest := new(big.Int).DivMod(a, b, new(big.Int))
			q, r := x.DivMod(y)
			expect(t, "the quotient"+pair, q, quotient)
			expect(t, "the remainder"+pair, r, rest)
			if exact != (rest.Sign() == 0) || exact && !over.Equal(q) {
				t.Fatal("wrong exact quotient" + pair)
			}
			if m, small := y.Int64(); small && m > 0 {
				expect(t, "Mod"+pair, Of(x.Mod(m)), rest)
			}
			if ratio, _ := new(big.Rat).SetFrac(a, b).Float64(); math.Abs(x.Ratio(y)-ratio) > 1e-14*math.Abs(ratio) {
				t.Fatalf("the ratio%s is %g, want %g", pair, x.Ratio(y), ratio)
			}
		}
	}
}

func TestSinglesEqualMathBig(t *testing.T) {
	for _, a := range edges() {
		x, of := FromBig(a), " of "+a.String()
		expect(t, "the term"+of, FromTerm(x.Term()), a)
		expect(t, "the negative"+of, x.Neg(), new(big.Int).Neg(a))
		expect(t, "the magnitude"+of, x.Abs(), new(big.Int).Abs(a))
		for exponent := range 6 {
			expect(t, "a power"+of, x.Pow(exponent), new(big.Int).Exp(a, big.NewInt(int64(exponent)), nil))
		}
		if a.IsInt64() {
			expect(t, "the Int"+of, Of(a.Int64()), a)
		}
		word := new(big.Int).Mod(a, new(big.Int).Lsh(big.NewInt(1), 64)).Uint64()
		if x.Sign() != a.Sign() || x.BitLen() != a.BitLen() || x.Text(7) != a.Text(7) || x.Word() != word {
			t.Error("wrong sign, length, text or word" + of)
		}
		if size, _ := new(big.Int).Abs(a).Float64(); math.Abs(x.Bits()-math.Log2(1+size)) > 1e-9 {
			t.Errorf("the bits%s are %g", of, x.Bits())
		}
		if _, within := x.Within(-1, 2); within != (a.IsInt64() && -1 <= a.Int64() && a.Int64() <= 2) {
			t.Error("wrong range" + of)
		}
	}
}

func TestSqrtAroundSquares(t *testing.T) {
	for _, a := range edges() {
		for offset := -1; offset <= 1; offset++ {
			x := FromBig(a).Pow(2).Add(Of(offset))
			want := new(big.Int)
			if x.Sign() > 0 {
				want.Sqrt(x.big())
			}
			root, square := x.Sqrt()
			expect(t, "the root of "+x.String(), root, want)
			if square != (new(big.Int).Mul(want, want).Cmp(x.big()) == 0) {
				t.Errorf("%s is a square: %t", x, square)
			}
		}
	}
}

func TestScaleIsClose(t *testing.T) {
	for _, a := range edges() {
		for _, factor := range []float64{0, 1, -1, 0.3, -2.5, 1e-30, 1e30} {
			want := new(big.Rat).Mul(new(big.Rat).SetInt(a), new(big.Rat).SetFloat64(factor))
			got, ok := FromBig(a).Scale(factor)
			if miss, _ := want.Sub(want, new(big.Rat).SetInt(got.big())).Float64(); !ok || math.Abs(miss) > 1 {
				t.Errorf("%s times %g is %s, off by %g", a, factor, got, miss)
			}
		}
	}
	for _, factor := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		if _, ok := Of(1).Scale(factor); ok {
			t.Errorf("scaled by %g", factor)
		}
	}
}

func TestResiduesEqualMathBig(t *testing.T) {
	reduced := func(v *big.Int) Residue { return Residue(new(big.Int).Mod(v, big.NewInt(Modulus)).Uint64()) }
	for _, a := range edges() {
		r := FromBig(a).Residue()
		if r != reduced(a) || r.Int().Residue() != r || r.Int().BitLen() > 60 || r.Mul(r.Inverse()) != min(r, 1) {
			t.Fatalf("%s has the residue %d, with the inverse %d", a, r, r.Inverse())
		}
		for _, b := range edges() {
			s := reduced(b)
			got := [...]Residue{r.Add(s), r.Sub(s), r.Mul(s)}
			want := [...]Residue{reduced(new(big.Int).Add(a, b)), reduced(new(big.Int).Sub(a, b)), reduced(new(big.Int).Mul(a, b))}
			if got != want {
				t.Fatalf("%d and %d give %v, want %v", r, s, got, want)
			}
		}
	}
}

func TestFractionsComeBack(t *testing.T) {
	const limit = 1 << 22
	random := rand.New(rand.NewPCG(2, 2))
	for range 2000 {
		want := big.NewRat(random.Int64N(2*limit+1)-limit, 1+random.Int64N(limit))
		r := FromBig(want.Num()).Residue().Mul(FromBig(want.Denom()).Residue().Inverse())
		if above, below, ok := r.Fraction(limit); !ok || above != want.Num().Int64() || below != want.Denom().Int64() {
			t.Fatalf("%s came back as %d/%d, %t", want, above, below, ok)
		}
	}
	if above, below, ok := Residue(limit + 1).Fraction(limit); ok {
		t.Errorf("a number past the limit is %d/%d", above, below)
	}
}
