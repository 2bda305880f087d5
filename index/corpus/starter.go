package corpus

import (
	"context"
	_ "embed"
	"strings"
)

//go:generate go run ../../scripts/starter starter

// StarterSource is the Origin.Source of the starter corpus.
const StarterSource = "starter"

var (
	//go:embed starter/stripped
	starterStripped string
	//go:embed starter/names
	starterNames string
)

// Starter returns a new copy of the built-in corpus: some two hundred classic
// sequences under their A-numbers, each computed from its definition.
func Starter() (*Corpus, error) {
	return Load(context.Background(),
		File{StarterSource, strings.NewReader(starterStripped)},
		File{"the starter's names", strings.NewReader(starterNames)})
}
