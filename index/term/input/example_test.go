package input_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/seqbayes/seqbayes/index/term/input"
)

func ExampleParse() {
	for _, text := range []string{"[1, −2, 3, ...]", "a45:8", "1, 2, 1e6"} {
		switch in, err := input.Parse(text, input.Options{}); {
		case err != nil:
			fmt.Println(err)
		case in.Ref != nil:
			fmt.Printf("%+v\n", *in.Ref)
		default:
			fmt.Println(in.Terms)
		}
	}
	// Output:
	// [1 -2 3]
	// {ID:A000045 Length:8}
	// "1e6" at position 3: not an integer; write out every digit (in a spreadsheet, format the cells as text)
}

func ExampleRead() {
	in, err := input.Read(strings.NewReader("n,a(n)\r\n1,1\r\n2,4\r\n3,9\r\n"), input.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(in.Terms)
	fmt.Println(strings.Join(in.Notices, "\n"))
	// Output:
	// [1 4 9]
	// skipped the header "n,a(n)" on line 1
	// read as a b-file: the terms are the second column of its 3 lines
}
