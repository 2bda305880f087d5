package term_test

import (
	"fmt"
	"log"

	"github.com/seqbayes/seqbayes/index/term"
)

func Example() {
	huge, err := term.Parse("100000000000000000000")
	if err != nil {
		log.Fatal(err)
	}
	terms := append(term.Ints(1, 4, 9), huge)
	fmt.Println(term.Join(term.Differences(terms), ", "))
	// Output: 3, 5, 99999999999999999991
}

func ExampleAppend() {
	code := term.Append(nil, term.Ints(-1000, 0, 1000)...)
	fmt.Printf("% X\n", code)
	fmt.Println(term.DecodeAll(code))
	// Output:
	// 10 FC 17 26 EF 03 E8
	// [-1000 0 1000]
}
