package main

import (
	"context"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/seqbayes/seqbayes/models/eval"
	"github.com/seqbayes/seqbayes/models/guess"
	"github.com/seqbayes/seqbayes/models/guess/arith"
	"github.com/seqbayes/seqbayes/models/guess/base"
	"github.com/seqbayes/seqbayes/models/guess/neural"
	"github.com/seqbayes/seqbayes/models/guess/rank"
)

// fitBase fits the base distribution to terms at random places.
func fitBase(ctx context.Context, sequences []sequence) (neural.Weights, error) {
	const epochs = 6
	sequences = slices.DeleteFunc(slices.Clone(sequences), sequence.keptBack)
	t := newTrainer(epochs * len(sequences))
	for epoch := 1; epoch <= epochs && ctx.Err() == nil; epoch++ {
		for _, i := range t.random.Perm(len(sequences)) {
			s := sequences[i]
			task := eval.Task(t.random.IntN(len(s.terms)))
			if t.random.IntN(2) == 0 {
				task = anyLength(s, t.random)
			}
			given, truth, _ := task.Pose(s.terms)
			t.learned(base.NewExample(arith.FromTerms(given), arith.FromTerm(truth)).Learn(t.net))
		}
		log.Printf("base, epoch %d: %.3f bits", epoch, t.meanLoss())
	}
	return t.result(ctx)
}

// fitRanker fits the ranker to a mix of seen and unseen samples.
func fitRanker(ctx context.Context, samples []sample, c config) (neural.Weights, error) {
	var seen, unseen []*sample
	for i := range samples {
		if s := &samples[i]; !s.KeptBack && s.Seen {
			seen = append(seen, s)
		} else if !s.KeptBack {
			unseen = append(unseen, s)
		}
	}
	seenCount := int(float64(len(unseen)) * c.seenShare / (1 - c.seenShare))
	t := newTrainer(c.epochs * (len(unseen) + seenCount))
	for epoch := 1; epoch <= c.epochs && ctx.Err() == nil; epoch++ {
		mix := slices.Clone(unseen)
		for i := 0; i < seenCount && len(seen) > 0; i++ {
			mix = append(mix, seen[(epoch*seenCount+i)%len(seen)])
		}
		for _, i := range t.random.Perm(len(mix)) {
			ranking := someKinds(mix[i].Case, t.random).Rank(t.net)
			ranking.Learn(mix[i].Truth, t.random)
			t.learned(ranking.Loss(mix[i].Truth))
		}
		log.Printf("ranker, epoch %d: %.3f bits", epoch, t.meanLoss())
	}
	return t.result(ctx)
}

// someKinds now and then hides stages, as guess does when it asks whether to go
// on, and as a user does by naming kinds.
func someKinds(c rank.Case, random *rand.Rand) rank.Case {
	const stopChance, subsetChance = 0.2, 0.08
	kinds := guess.Kinds()
	switch chance := random.Float64(); {
	case chance < stopChance:
		free := len(kinds) - 1
		hidden := kinds[1+random.IntN(free-1) : free]
		return c.Keep(func(s rank.Stage) bool { return !slices.Contains(hidden, s.Kind) })
	case chance < stopChance+subsetChance:
		return c.Keep(func(rank.Stage) bool { return random.IntN(5) < 2 })
	}
	return c
}
