package query

import (
	"encoding"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/seqbayes/seqbayes/index/lines"
)

// DefaultTop is how many rows an answer has unless told otherwise.
const DefaultTop = 10

// An Option is a flag on the command line, and a parameter in the API.
type Option struct {
	Name    string
	Usage   string // the word in backquotes stands for the value
	Default string
	Toggle  bool     // needs no value on the command line
	Choices []string // the usual values, if they are few

	set func(text string) error
}

// A textValue is an option's own type, which reads and writes itself.
type textValue interface {
	encoding.TextUnmarshaler
	fmt.Stringer
}

// Each of these methods declares an option, whose default is what its target holds.

func (q *Query) value(target textValue, name, usage string, choices ...string) {
	set := func(text string) error { return target.UnmarshalText([]byte(text)) }
	q.Options = append(q.Options, Option{Name: name, Usage: usage, Default: target.String(), Choices: choices, set: set})
}

func (q *Query) top(target *int) {
	*target = DefaultTop
	q.count(target, "top", "show `N` rows, or all for 0")
}

func (q *Query) count(target *int, name, usage string) {
	set := func(text string) (err error) {
		*target, err = ParseCount(text)
		return err
	}
	q.Options = append(q.Options, Option{Name: name, Usage: usage, Default: strconv.Itoa(*target), set: set})
}

func (q *Query) number(target *float64, name, usage string) {
	set := func(text string) (err error) {
		if *target, err = strconv.ParseFloat(text, 64); err != nil {
			return fmt.Errorf("%s is not a number; write it as 0.05", lines.Quote(text))
		}
		return nil
	}
	q.Options = append(q.Options, Option{Name: name, Usage: usage, Default: strconv.FormatFloat(*target, 'g', -1, 64), set: set})
}

func (q *Query) list(target *[]string, name, usage string) {
	set := func(text string) error {
		*target = strings.Split(strings.ReplaceAll(text, " ", ""), ",")
		return nil
	}
	q.Options = append(q.Options, Option{Name: name, Usage: usage, Default: strings.Join(*target, ","), set: set})
}

func (q *Query) toggle(target *bool, name, usage string) {
	set := func(text string) (err error) {
		if text == "" {
			*target = true
		} else if *target, err = strconv.ParseBool(text); err != nil {
			return fmt.Errorf("%s is neither true nor false", lines.Quote(text))
		}
		return nil
	}
	q.Options = append(q.Options, Option{Name: name, Usage: usage, Default: strconv.FormatBool(*target), Toggle: true, set: set})
}

// ParseCount reads a decimal number from 0 up. One too large for an int is as
// good as the largest.
func ParseCount(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if n < 0 || errors.Is(err, strconv.ErrSyntax) {
		return 0, fmt.Errorf("%s is not a whole number from 0 up", lines.Quote(text))
	}
	return n, nil
}
