package corpus_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/seqbayes/seqbayes/index/corpus"
)

func ExampleLoad() {
	stripped := corpus.File{Name: "mine.txt", Reader: strings.NewReader("up ,1,2,3,\nnone ,,\ndown ,0,-1,-2,\n")}
	names := corpus.File{Name: "names.txt", Reader: strings.NewReader("down A countdown\nup A count\n")}
	c, err := corpus.Load(context.Background(), stripped, names)
	if err != nil {
		log.Fatal(err)
	}
	for i := range c.Len() {
		fmt.Printf("%s %v %s\n", c.IDs.At(i), c.Sequence(i), c.Names.At(i))
	}
	fmt.Println(c.Skipped, "skipped")
	// Output:
	// up [1 2 3] A count
	// down [0 -1 -2] A countdown
	// 1 skipped
}

func ExampleStarter() {
	c, err := corpus.Starter()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s %v\n", c.IDs.At(0), c.Sequence(0)[:8])
	// Output: A000002 [1 2 2 1 1 2 1 2]
}
