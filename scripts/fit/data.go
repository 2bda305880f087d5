package main

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models/eval"
	"github.com/seqbayes/seqbayes/models/guess/neural"
)

const (
	// folds is the number of parts of the tuning split. Each is held out of an
	// index of its own, which thins the corpus less than holding out all at once.
	folds = 3
	// smallCorpus is the size of one more index, which stands for the starter
	// corpus and for people's own.
	smallCorpus = 300
	// classics is about the number of sequences that count as at all well known.
	classics = 20_000
	// One sequence in keptBack is not learned from.
	keptBack = 10
)

// material is what the ranker is fitted from.
type material struct {
	Base    neural.Weights
	Samples []sample
}

// A sequence is one member of the tuning split.
type sequence struct {
	number int // its place in the split
	place  int // its place in the corpus
	terms  []term.Term
}

func (s sequence) fold() int      { return s.number % folds }
func (s sequence) keptBack() bool { return s.number%keptBack == 0 }

// gather returns the cached material, or makes and caches it.
func gather(ctx context.Context, c config) (m material, err error) {
	path := filepath.Join(c.cache, "cases.gob")
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		err = gob.NewDecoder(file).Decode(&m)
		return m, err
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return m, err
	}
	if m, err = prepare(ctx, c); err != nil {
		return m, err
	}
	if file, err = os.Create(path); err != nil {
		return m, err
	}
	return m, errors.Join(gob.NewEncoder(file).Encode(m), file.Close())
}

func prepare(ctx context.Context, c config) (m material, err error) {
	usable, err := loadUsable(ctx, c.data)
	if err != nil {
		return m, err
	}
	var tuning []sequence
	foldOf := map[int]int{} // from 1, by place in the corpus
	for i := range usable.Len() {
		if eval.Tuning(string(usable.IDs.At(i))) {
			s := sequence{len(tuning), i, usable.Sequence(i)}
			tuning, foldOf[i] = append(tuning, s), s.fold()+1
		}
	}

	indexes := make([]*index.Index, folds+1)
	for fold := range indexes {
		keep := func(i int) bool { return foldOf[i] != fold+1 }
		if fold == folds {
			keep = func(i int) bool { return i < smallCorpus }
		}
		path := filepath.Join(c.cache, fmt.Sprintf("fold%d.db", fold))
		log.Println("indexing", path)
		if _, err := index.Build(ctx, path, usable.Filter(keep), index.Options{}); err != nil {
			return m, err
		}
		if indexes[fold], err = index.Open(path); err != nil {
			return m, err
		}
		defer indexes[fold].Close()
	}

	tuning = thin(tuning, c.sequences)
	if m.Base, err = fitBase(ctx, tuning); err != nil {
		return m, err
	}
	m.Samples, err = pose(ctx, tuning, indexes, m.Base)
	return m, err
}

// loadUsable returns the corpus without the test sets.
func loadUsable(ctx context.Context, dir string) (*corpus.Corpus, error) {
	file, err := os.Open(filepath.Join(dir, "easy-ids.txt"))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	ids, err := corpus.ReadIDs(corpus.File{Name: file.Name(), Reader: file})
	if err != nil {
		return nil, err
	}
	all, err := corpus.LoadFiles(ctx, filepath.Join(dir, "stripped.gz"), "")
	if err != nil {
		return nil, err
	}
	easy := eval.Listed(ids)
	return all.Filter(func(i int) bool {
		id := string(all.IDs.At(i))
		return !eval.Test(id) && !easy(id)
	}), nil
}

// thin keeps the classics and about count others, evenly spread, or all if count is 0.
func thin(sequences []sequence, count int) []sequence {
	if count <= 0 || count >= len(sequences) {
		return sequences
	}
	return slices.DeleteFunc(sequences, func(s sequence) bool { return s.place >= classics && s.number*count%len(sequences) >= count })
}
