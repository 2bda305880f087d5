package models

import (
	"cmp"
	"fmt"
	"math"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/term"
)

// A Loss is what the predictor pays for each term in a [Minimax] game.
type Loss string

// The three games.
const (
	LogLoss          Loss = "log"               // −log2 of the probability that the term got
	Mistakes         Loss = "mistakes"          // 1, unless it is the one term that the predictor named
	ExpectedMistakes Loss = "expected-mistakes" // the same, where the predictor may draw its term at random
)

// String returns the name of the loss.
func (l Loss) String() string { return string(l) }

// UnmarshalText reads the name of a loss.
func (l *Loss) UnmarshalText(text []byte) error {
	*l = Loss(text)
	return l.validate()
}

func (l Loss) validate() error {
	if l != LogLoss && l != Mistakes && l != ExpectedMistakes {
		return InputError(fmt.Sprintf("%.40q is not a loss; choose log, mistakes or expected-mistakes", l))
	}
	return nil
}

// value returns what the rest of a game costs.
func (l Loss) value(v index.Values) float64 {
	switch l {
	case LogLoss:
		return math.Log2(float64(max(v.Leaves, 1)))
	case Mistakes:
		return float64(v.Mistakes)
	default:
		return v.ExpectedMistakes
	}
}

func (l Loss) adversary(g index.Game) int {
	switch l {
	case LogLoss:
		return g.LogAdversary
	case Mistakes:
		return g.MistakesAdversary
	default:
		return g.ExpectedAdversary
	}
}

// cost returns the price of having given the true term so much probability.
func (l Loss) cost(probability float64) float64 {
	if l == LogLoss {
		return math.Log2(1 / probability)
	}
	return 1 - probability
}

// MinimaxOptions adjust [Minimax].
type MinimaxOptions struct {
	Loss Loss // LogLoss if empty
	Play bool // also play the game out against the adversary
	Top  int
}

// A Strategy is the best policy against an adversary, and its worst case.
type Strategy struct {
	Terms   []term.Term `json:"terms"`
	Loss    Loss        `json:"loss"`
	Matches int         `json:"matches"`
	Leaves  int         `json:"leaves"` // matches that are not a copy, or the start, of another
	Value   float64     `json:"value"`  // the least total loss that a policy can guarantee

	// FrequencyValue is the worst case of Predict's policy, under log loss only.
	FrequencyValue *float64 `json:"frequency_value,omitempty"`

	Predictions []Bet   `json:"predictions"` // more probable first, then in Predict's order
	Omitted     Omitted `json:"omitted"`

	// Adversary is a sequence on which the policy loses exactly Value, and Play
	// is that game, if it was asked for. Adversary is nil if nothing matches.
	Adversary *index.Label `json:"adversary"`
	Play      []Move       `json:"play"`
}

// Contested returns the moves of Play up to the last that costs anything.
func (s Strategy) Contested() []Move {
	moves := s.Play
	for len(moves) > 0 && moves[len(moves)-1].Loss == 0 {
		moves = moves[:len(moves)-1]
	}
	return moves
}

// A Bet is a term that the policy gives some probability.
type Bet struct {
	Term        term.Term `json:"term"`
	Probability float64   `json:"probability"`
	Count       int       `json:"count"` // of the hypotheses that continue so
	Value       float64   `json:"value"` // of the game after this term
}

// A Move is one round of a game.
type Move struct {
	Favourite   term.Term `json:"favourite"`   // the policy's top row
	Term        term.Term `json:"term"`        // what the adversary revealed
	Probability float64   `json:"probability"` // that the policy gave to that
	Loss        float64   `json:"loss"`
	Value       float64   `json:"value"` // of the game that is left
}

// Minimax solves the game in which an adversary picks any sequence that starts
// with terms and reveals it term by term. It returns the policy whose total
// loss is smallest in the worst case.
func Minimax(ix *index.Index, terms []term.Term, opt MinimaxOptions) (s Strategy, err error) {
	loss := cmp.Or(opt.Loss, LogLoss)
	if err := cmp.Or(loss.validate(), checkKnown(terms, opt.Top)); err != nil {
		return s, err
	}
	s = Strategy{Terms: listed(terms), Loss: loss, Play: []Move{}}
	err = ix.Read(func(r *index.Reader) {
		p := r.Prefix(terms)
		game := p.Game()
		s.Matches, s.Leaves, s.Value = p.Matches().Len(), game.Leaves, loss.value(game.Values)
		s.Predictions, s.Omitted = policy(p, game.Values, loss, opt.Top)
		if loss == LogLoss {
			s.FrequencyValue = new(game.FrequencyLoss)
		}
		if s.Matches == 0 {
			return
		}
		s.Adversary = new(r.Label(loss.adversary(game)))
		if opt.Play {
			s.Play = play(p, loss, r.Terms(loss.adversary(game))[len(terms):])
		}
	})
	return s, err
}

// play follows the policy from p on, against the given terms.
func play(p index.Prefix, loss Loss, terms []term.Term) []Move {
	moves, values := make([]Move, len(terms)), p.Game().Values
	for i, t := range terms {
		move, next := Move{Favourite: t, Term: t, Probability: 1}, p.Extend(t)
		if p.BranchCount() > 1 {
			bets, _ := policy(p, values, loss, 0)
			move.Favourite, move.Probability = bets[0].Term, 0
			for _, bet := range bets {
				if bet.Term == t {
					move.Probability = bet.Probability
				}
			}
			values = next.Game().Values
		}
		move.Loss, move.Value = loss.cost(move.Probability), loss.value(values)
		moves[i], p = move, next
	}
	return moves
}

// policy returns the bets at p, whose game has the given values.
//
// Branches come largest first, and one with n hypotheses has at most n leaves
// and a value of at most log2 n. So each policy stops reading them early.
func policy(p index.Prefix, game index.Values, loss Loss, top int) ([]Bet, Omitted) {
	if loss == Mistakes {
		return nameCostliest(p), Omitted{}
	}
	best, rows := newPodium(make([]Bet, 0, shown(p.BranchCount(), top)), compareBets), 0
	for b, after := range p.Subgames() {
		bet := Bet{Term: b.Term(), Count: b.Len(), Value: loss.value(after)}
		if loss == LogLoss {
			rows, bet.Probability = p.BranchCount(), float64(after.Leaves)/float64(game.Leaves)
			if last, full := best.last(); full && float64(b.Len())/float64(game.Leaves) <= last.Probability {
				break
			}
		} else {
			if 1+math.Log2(float64(b.Len())) <= game.ExpectedMistakes {
				break
			}
			if bet.Probability = 1 - (game.ExpectedMistakes - bet.Value); bet.Probability < tolerance {
				continue
			}
			rows++
		}
		best.offer(bet)
	}
	bets := best.sorted()
	var covered float64
	for _, bet := range bets {
		covered += bet.Probability
	}
	return bets, omit(rows-len(bets), covered)
}

// nameCostliest bets everything on the first branch with the most mistakes to come.
func nameCostliest(p index.Prefix) []Bet {
	bets := []Bet{}
	for b, after := range p.Subgames() {
		if len(bets) > 0 && math.Log2(float64(b.Len())) < bets[0].Value+1 {
			break
		}
		if value := Mistakes.value(after); len(bets) == 0 || value > bets[0].Value {
			bets = append(bets[:0], Bet{b.Term(), 1, b.Len(), value})
		}
	}
	return bets
}

func compareBets(a, b Bet) int {
	if math.Abs(a.Probability-b.Probability) > tolerance {
		return cmp.Compare(b.Probability, a.Probability)
	}
	return compareRows(row{term: a.Term, count: a.Count}, row{term: b.Term, count: b.Count})
}
