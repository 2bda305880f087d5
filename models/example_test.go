package models_test

import (
	"context"
	"fmt"
	"log"

	"github.com/seqbayes/seqbayes/index"
	"github.com/seqbayes/seqbayes/index/corpus"
	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/models"
)

func Example() {
	var c corpus.Corpus
	c.Add("counting", "", term.Ints(1, 2, 3, 4, 5))
	c.Add("fibonacci", "", term.Ints(1, 2, 3, 5, 8))
	c.Add("prime-or-one", "", term.Ints(1, 2, 3, 5, 7))
	ix, err := index.Temporary(context.Background(), &c)
	if err != nil {
		log.Fatal(err)
	}
	defer ix.Close()

	forecast, _ := models.Predict(ix, term.Ints(1, 2, 3), models.PredictOptions{})
	for _, row := range forecast.Predictions {
		fmt.Printf("%s: %.2f, as in %s\n", row.Term, row.Probability, row.Example.ID)
	}
	strategy, _ := models.Minimax(ix, term.Ints(1, 2, 3), models.MinimaxOptions{Loss: models.Mistakes})
	fmt.Println("mistakes in the worst case:", strategy.Value)
	// Output:
	// 5: 0.67, as in fibonacci
	// 4: 0.33, as in counting
	// mistakes in the worst case: 1
}
