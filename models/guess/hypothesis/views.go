package hypothesis

import (
	"fmt"

	"github.com/seqbayes/seqbayes/models/guess/arith"
)

// views returns the views of the terms, the most useful first. They are made on
// the first call, from the budget of the kind that makes it.
func (q *query) views() []*view {
	if q.derived != nil || q.view.length < 2 {
		return q.derived
	}
	terms := q.view
	steps := q.minusBack(terms, "differences", "differences", 1, 1, forBoth|forScaling)
	ratios := q.ratios(terms)
	indices := q.primeIndices(terms)
	q.add(steps, ratios, indices, q.alternated(terms), q.magnitudes(terms), q.lane(2, 1, forBoth))
	if steps != nil {
		q.add(q.minusBack(steps, "differences", "differences", 1, 1, forLookUp), q.magnitudes(steps), q.ratios(steps), q.primeIndices(steps))
	}
	q.add(
		q.lane(3, 1, forBoth), q.lane(4, 1, forRules), q.lane(5, 1, forRules), q.lane(6, 1, forRules),
		q.minusBack(terms, "sums of neighbours", "values of a(n+1) + a(n)", 1, -1, forLookUp),
		q.minusBack(terms, "less double", "values of a(n+1) - 2a(n)", 1, 2, forLookUp),
		q.minusBack(terms, "lag 2", "values of a(n+2) - a(n)", 2, 1, forLookUp),
	)
	q.addPointwise()
	q.addTriangular()
	q.addArithmetic()
	q.addSeries()
	return q.derived
}

func (q *query) add(views ...*view) {
	for _, v := range views {
		if v != nil {
			q.derived = append(q.derived, v)
		}
	}
}

// derive completes a view of parent, whose restore gives the parent's next
// value. It computes values from the last one back, while they are defined and
// at cost units each. It returns nil if too few are.
func (q *query) derive(parent *view, v view, cost int, value func(n int) (arith.Int, bool)) *view {
	const enough = 4 // values, unless that is all of them
	var values [viewWindow]arith.Int
	count := 0
	for ; count < min(v.length, viewWindow) && q.Spend((cost+count%2)/2); count++ {
		var ok bool
		if values[viewWindow-1-count], ok = value(v.length - count); !ok {
			break
		}
	}
	if count == 0 || count < min(enough, v.length) {
		return nil
	}
	v.values = append([]arith.Int{}, values[viewWindow-count:]...)
	if parent == q.view {
		return &v
	}
	v.name += " of " + parent.name
	v.subject += " of the " + parent.subject
	own := v.restore
	v.restore = func(next arith.Int) (arith.Int, bool) {
		if next, ok := own(next); ok {
			return parent.restore(next)
		}
		return arith.Int{}, false
	}
	return &v
}

// minusBack returns the view of b(n+lag) - factor·b(n).
func (q *query) minusBack(b *view, name, subject string, lag, factor int, use usage) *view {
	back := func(n int) arith.Int { return b.at(n).Mul(arith.Of(factor)) }
	restore := func(next arith.Int) (arith.Int, bool) { return next.Add(back(b.length + 1 - lag)), true }
	return q.derive(b, view{name: name, subject: subject, length: b.length - lag, use: use, restore: restore}, q.SumCost,
		func(n int) (arith.Int, bool) { return b.at(n + lag).Sub(back(n)), n >= b.first() })
}

func (q *query) ratios(b *view) *view {
	last := b.at(b.length)
	restore := func(next arith.Int) (arith.Int, bool) { return next.Mul(last), !last.Is(0) }
	return q.derive(b, view{name: "ratios", subject: "ratios", length: b.length - 1, use: forBoth, restore: restore}, q.ProductCost,
		func(n int) (arith.Int, bool) { return b.at(n + 1).Over(b.at(n)) })
}

// primeIndices returns the view of the places of b's values among the primes.
func (q *query) primeIndices(b *view) *view {
	restore := func(next arith.Int) (arith.Int, bool) {
		n, small := next.Within(1, arith.SieveLimit)
		p, ok := arith.Prime(n)
		return arith.Of(p), small && ok
	}
	return q.derive(b, view{name: "prime indices", subject: "prime indices", length: b.length, use: forBoth, restore: restore}, 2,
		func(n int) (arith.Int, bool) {
			p, ok := b.at(n).Within(2, arith.SieveLimit-1)
			if !ok || !arith.IsPrime(int64(p)) {
				return arith.Int{}, false
			}
			return arith.Of(arith.PrimeIndex(p)), true
		})
}

func hasNegative(values []arith.Int) bool {
	for _, v := range arith.Last(values, viewWindow) {
		if v.Sign() < 0 {
			return true
		}
	}
	return false
}

// alternated returns the view of (-1)^n·a(n), if some term is negative.
func (q *query) alternated(a *view) *view {
	if !hasNegative(a.values) {
		return nil
	}
	signed := func(v arith.Int, n int) (arith.Int, bool) { return v.Mul(arith.Of(1 - n%2*2)), true }
	restore := func(next arith.Int) (arith.Int, bool) { return signed(next, a.length+1) }
	return q.derive(a, view{name: "alternated", subject: "values of (-1)^n*a(n)", length: a.length, use: forLookUp | forScaling, restore: restore}, q.SumCost,
		func(n int) (arith.Int, bool) { return signed(a.at(n), n) })
}

// magnitudes returns the view of |b(n)|, if some value is negative. It leaves
// the next sign open, and takes it from the period that fits the signs best.
func (q *query) magnitudes(b *view) *view {
	const maxPeriod = 8
	if !hasNegative(b.values) {
		return nil
	}
	sign, best, model := 1, 0, 0 // model is how far back the sign comes from
	for period := 1; period <= maxPeriod; period++ {
		agreement := 0
		for n := max(b.length-viewWindow, b.first()) + period; n <= b.length; n++ {
			agreement += b.at(n).Sign() * b.at(n-period).Sign()
		}
		if back := b.at(b.length + 1 - period).Sign(); back != 0 && max(agreement, -agreement) > best {
			sign, best, model = back*arith.Of(agreement).Sign(), max(agreement, -agreement), period
		}
	}
	proviso := "; the next sign is +"
	if model > 0 {
		proviso = fmt.Sprintf("; the next sign %s the one %d back", [...]string{"reverses", "repeats"}[one(sign == b.at(b.length+1-model).Sign())], model)
	}
	restore := func(next arith.Int) (arith.Int, bool) { return next.Mul(arith.Of(sign)), next.Sign() >= 0 }
	return q.derive(b, view{name: "magnitudes", subject: "magnitudes", proviso: proviso, length: b.length, use: forBoth, restore: restore}, 1,
		func(n int) (arith.Int, bool) { return b.at(n).Abs(), n >= b.first() })
}

// lane returns the view of every stride-th term, up to the one that comes so
// many turns after the last. Only for turn 1 is that the next term.
func (q *query) lane(stride, turn int, use usage) *view {
	length := (q.view.length + turn - 1) / stride
	shift := q.view.length + turn - stride*(length+1)
	subject := fmt.Sprintf("values of a(%s)", plus(fmt.Sprint(stride, "n"), shift))
	return q.selection(fmt.Sprint("lane of ", stride), subject, length, use, func(n int) int { return stride*n + shift })
}

// selection returns the view of the terms at some places. The place after the
// last of them is that of the next term.
func (q *query) selection(name, subject string, length int, use usage, place func(n int) int) *view {
	return q.derive(q.view, view{name: name, subject: subject, length: length, use: use, restore: unchanged}, 1,
		func(n int) (arith.Int, bool) { return q.view.at(place(n)), place(n) >= 1 })
}

// addTriangular adds the lines that lead to the next term, when the terms are
// read as a triangle with rows of 1, 2, 3, ... terms.
func (q *query) addTriangular() {
	const layout = " (in rows of 1, 2, 3, ... terms)"
	row, column := arith.Cell(q.view.length + 1)
	depth := row - column
	q.add(
		q.selection("column", "entries of the "+ordinal(column+1)+" column"+layout, depth, forBoth,
			func(n int) int { return arith.Place(column+n-1, column) }),
		q.selection("diagonal", "entries of the "+ordinal(depth+1)+" diagonal from the right"+layout, column, forBoth,
			func(n int) int { return arith.Place(depth+n-1, n-1) }),
		q.selection("row", "entries of the "+ordinal(row+1)+" row"+layout, column, forRules,
			func(n int) int { return arith.Place(row, n-1) }),
	)
	if depth > 0 {
		return
	}
	rowSum := func(row int) (sum arith.Int) {
		for column := range row + 1 {
			sum = sum.Add(q.view.at(arith.Place(row, column)))
		}
		return sum
	}
	restore := func(next arith.Int) (arith.Int, bool) { return next.Sub(rowSum(row)), true }
	if q.Splurge(min(row, viewWindow) * row * q.SumCost / 2) {
		q.add(q.derive(q.view, view{name: "row sums", subject: "row sums" + layout, length: row, use: forBoth, restore: restore}, 1,
			func(n int) (arith.Int, bool) { return rowSum(n - 1), true }))
	}
}

// addArithmetic adds the terms whose places factor as the next place does, but
// for its largest prime. Places are counted from 1 and from 0.
func (q *query) addArithmetic() {
	for shift := range 2 {
		next := q.view.length + 1 - shift
		if next < 3 || next >= arith.SieveLimit {
			continue
		}
		powers := arith.Factor(nil, next)
		largest := powers[len(powers)-1]
		cofactor, formula := next/largest.Value, "prime(n)"
		if largest.Exponent > 1 {
			formula += fmt.Sprint("^", largest.Exponent)
		}
		if cofactor > 1 {
			formula = fmt.Sprint(cofactor, "*", formula)
		}
		q.add(q.selection(fmt.Sprint("at primes from ", 1-shift), "values of a("+plus(formula, shift)+")", arith.PrimeIndex(largest.Prime)-1, forBoth,
			func(n int) int {
				p, _ := arith.Prime(n)
				place, _ := arith.Of(p).Pow(largest.Exponent).Within(1, next)
				return cofactor*place + shift
			}))
	}
}
