package hypothesis

import "fmt"

// echo proposes what followed when the last values last occurred, in the terms
// and in their views. It covers periodic and self-similar sequences.
type echo struct{}

func (echo) name() string { return "echo" }

func (echo) propose(q *query) {
	q.proposeEchoes(q.view)
	for _, v := range q.views() {
		if v.use&forRules != 0 {
			q.proposeEchoes(v)
		}
	}
}

// A repeat compares the last values with those a fixed lag before them.
type repeat struct {
	lag             int
	run             int // of the last values that all agree
	agreed, checked int
}

// proposeEchoes proposes the lag with the longest run, and for the terms and
// their differences also the lag with the most agreement.
func (q *query) proposeEchoes(v *view) {
	const checksPerUnit, recent = 16, 32
	lags := min(len(v.values)-1, q.Left()/recent)
	if lags < 1 || !q.Spend(lags*min(lags, recent)*q.SumCost/checksPerUnit) {
		return
	}
	repeats := make([]repeat, lags)
	var longest, closest repeat
	for i := range repeats {
		r := repeat{lag: i + 1, checked: min(len(v.values)-i-1, recent)}
		for back := range r.checked {
			if at := len(v.values) - 1 - back; v.values[at].Equal(v.values[at-r.lag]) {
				r.agreed, r.run = r.agreed+1, r.run+one(r.run == back)
			}
		}
		if repeats[i] = r; r.run > longest.run {
			longest = r
		}
		if r.agreed*(closest.checked+4) > closest.agreed*(r.checked+4) {
			closest = r
		}
	}
	plain := v == q.view || v.name == "differences"
	if longest.run > 2 || longest.run > 0 && (plain || longest.run == longest.checked) {
		q.proposeRepeat(v, "echo of "+v.name, longest, repeats)
	}
	if plain && closest.lag != longest.lag && closest.agreed > 2 {
		q.proposeRepeat(v, "faint echo of "+v.name, closest, repeats)
	}
}

func (q *query) proposeRepeat(v *view, variant string, r repeat, all []repeat) {
	value := v.at(v.length + 1 - r.lag)
	next, ok := v.restore(value)
	if !ok {
		return
	}
	evidence := Evidence{
		Explained: r.agreed, Missed: r.checked - r.agreed, Spare: r.run, Bits: v.bits(r.run),
		Cost: float64(r.lag), Fit: float64(r.run) / float64(r.run+r.lag),
	}
	for _, other := range all {
		if 2*other.run >= r.run {
			evidence.Voters++
			evidence.Votes += one(v.at(v.length + 1 - other.lag).Equal(value))
		}
	}
	q.propose(next.Term(), variant, evidence, func() string {
		count, wrong := r.checked, r.checked-r.agreed
		if r.run > 0 && 2*r.run >= r.agreed {
			count, wrong = r.run, 0
		}
		return fmt.Sprintf("%sthe same as %d back%s%s", v.are(count), r.lag, except(wrong), v.proviso)
	})
}
