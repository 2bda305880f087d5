package input_test

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/seqbayes/seqbayes/index/term"
	"github.com/seqbayes/seqbayes/index/term/input"
)

// accepted maps terms to the ways of writing them that need no notice.
var accepted = map[string][]string{
	"1 -2 3": {
		"1 -2 3", "1,-2,3", "1, -2, 3,", ",1,-2,3,", "1;-2;3", "+1 -2 +3", "  1 , -2 ; 3  ",
		"[1, -2, 3]", "{1, -2, 3}", "(1, -2, 3)", "[ 1 -2 3 ]", "[1, -2, 3,]", "[1, -2, 3];", "{1, -2, 3, ...}.",
		"1, -2, 3, ...", "1, −2, 3, …", "1, –2, 3", "1, -2, 3.", "1, -2, 3, ?", "1 -2 3...", "1 -2 3?", "1, -2, 3, . . .",
		"1\t-2\t3", "1\u00a0-2\u00a03", "1\n-2\n3\n", "1\r\n-2\r\n3", "1\r-2\r3", "1 -2\n3", "1,\n-2,\n3", "[\n 1,\n -2,\n 3\n]",
		"A000045 ,1,-2,3,", "mine ,1,-2,3,", "2nd ,1,-2,3,", "1 ,-2,3,",
		"\ufeff1 -2 3", "# a comment\n\n1 -2 3 # another\n",
		`"1","-2","3"`, `["1", "-2", "3"]`, `['1', '-2', '3']`, `"1, -2, 3"`, "\"1\"\n\"-2\"\n\" 3 \"\n",
		"1,,\n-2,,\n3,,\n,,\n", ";1\n;-2\n;3", "1\n-2\n3\n\"\"", "\n1\n# a comment\n-2\n3\n\n", "1 -2\n\n3",
		"#NOTE\n#Hello!\n#!shell\n# WAIT!\n#NVIDIA\n#NB! unproved\n1\n##\n-2\n3",
	},
	"":                {"", " \n", "[]", "{ }", "()", `""`},
	"1 331":           {"1,331", "1 331", "1, 331", ",1,331,", "1,331, ..."},
	"1 2 331 4":       {"1,2,331, 4", "1 2 331\n4"},
	"1 331 1728":      {"1, 331,1728", "1; 331, 1728"},
	"1 2 3 4 5":       {"1 2\n3 4\n5", "1\n2\n3\n4\n5", "1 2 3\n4 5"},
	"1 5 2 7":         {"[1, 5,\n 2, 7]", "1 5 2 7"},
	"1 1 1 1 2 1":     {"1\n1 1\n1 2 1"},
	"0 0":             {"0 -0"},
	"-1 -331 -1 -728": {"-1,-331, -1,-728"},
}

func TestAccepted(t *testing.T) {
	for want, texts := range accepted {
		for _, text := range texts {
			in, err := input.Parse(text, input.Options{})
			if got := term.Join(in.Terms, " "); err != nil || got != want || in.Terms == nil || in.Ref != nil || in.Notices != nil {
				t.Errorf("Parse(%q) = %+v, %v; want %s", text, in, err, want)
			}
		}
	}
}

func TestNotices(t *testing.T) {
	for _, test := range []struct{ text, terms, notices string }{
		{"0 5\n1 -7\n2 9", "5 -7 9", "b-file"},
		{"-1,5\n0;7\n1\t9\n...", "5 7 9", "b-file"},
		{"1 100\n2 200", "100 200", "b-file"},
		{"1,5,\n,,\n2,7,", "5 7", "b-file"},
		{"99999999999999999999 5\n100000000000000000000 7", "5 7", "b-file"},
		{"\"n\",\"a(n)\"\n\"1\",\"5\"\n\"2\",\"7\"", "5 7", "header|b-file"},
		{",value\n0,5\n1,7", "5 7", "header|b-file"},
		{"value\n5\n7", "5 7", `the header "value" on line 1`},
		{"\nÉtude 12\n\na(n)\n5, 7", "5 7", `2 header lines, from "Étude 12" on line 2 to "a(n)" on line 4`},
		{"5\n# a comment\n\n7\n\n9", "5 7 9", "a blank line above line 4"},
		{"5,,\n,,\n7,,", "5 7", "a blank line above line 3"},
		{"1 5\n\n\"\"\n2 7", "5 7", "b-file"},
		{"title\n\"\"\nvalue\n\n5", "5", "2 header lines"},
		{"None of these is prime\n4\n6", "4 6", "header"},
		{"1 1 1\n2 4 8", "1 1 1 2 4 8", "all 3 columns"},
		{"1,5\n2,1,800\n3,1,900", "1 5 2 1 800 3 1 900", "the lines seem numbered"},
		{"1\t\t3\t4", "1 3 4", `"3" at position 2: two tabs`},
		{"1\t\t5\n2\t\t7", "5 7", "b-file"},
		{"#####\n5\n#####\n7", "5 7", "skipped line 3 as a comment"},
	} {
		in, err := input.Parse(test.text, input.Options{})
		want := strings.Split(test.notices, "|")
		if err != nil || term.Join(in.Terms, " ") != test.terms || len(in.Notices) != len(want) {
			t.Errorf("Parse(%q) = %+v, %v; want %s with notices %q", test.text, in, err, test.terms, want)
			continue
		}
		for i, notice := range in.Notices {
			if !strings.Contains(notice, want[i]) {
				t.Errorf("Parse(%q) has notice %q, want %q", test.text, notice, want[i])
			}
		}
	}
}

// refused maps texts to the start of their error message.
var refused = map[string]string{
	"1 1.5":                `"1.5" at position 2: not an integer; write whole numbers`,
	"1/2":                  `"1/2" at position 1: not an integer`,
	"[1, 2, 1e6]":          `"1e6" at position 3: not an integer; write out every digit`,
	"1e6 ,1,2,":            `"1e6" at position 1`,
	"x":                    `"x" at position 1: not an integer`,
	"x 1 2":                `"x" at position 1: not an integer`,
	"x, ,1,2,":             `"x" at position 1: not an integer`,
	"1 2 x":                `"x" at position 3: not an integer`,
	"1 - 2":                `"-" at position 2`,
	"1 --2":                `"--2" at position 2`,
	"1 2 #3":               `"#3" at position 3`,
	"1..5":                 `"1..5" at position 1: not an integer; write out every term`,
	"1 \x1b[2J":            `"\x1b" at position 2`,
	"1,,2":                 `",," at position 2: a term is missing`,
	"1, ;2":                `", ;" at position 2: a term is missing`,
	",,1":                  `",," at position 1: a term is missing`,
	"1,2,,":                `",," at position 3: a term is missing`,
	"[1,2,,]":              `",," at position 3: a term is missing`,
	"1,\n,2":               `line 2: ",," at position 1: a term is missing`,
	`"1","","2"`:           `"\"\"" at position 2: not an integer`,
	`"1""2"`:               `"\"2\"" at position 2: no separator`,
	"1, 2, ..., 10":        `"..." at position 3: a dot`,
	"1 ? 3":                `"?" at position 2: a dot`,
	"1. 2. 3.":             `"1." at position 1: a dot`,
	"1 _ 3":                `"_" at position 2: only robust and search`,
	"1,000":                `"000" at position 2: a number may not have a leading zero; remove it`,
	"1,331, 1,728":         `"1,331" at position 1: this looks like one number`,
	"729, 1 331":           `"1 331" at position 2: this looks like one number`,
	"729 1,331.":           `"1,331" at position 2: this looks like one number`,
	"729 1\u202f331":       `"1\u202f331" at position 2: this looks like one number`,
	"512\n729\n1,331":      `line 3: "1,331" at position 1: this looks like one number`,
	`"1,331"`:              `"1,331" at position 1: this looks like one number`,
	"9\n\"1,331\"":         `line 2: "\"1,331\"" at position 1: not an integer; write whole numbers`,
	"[1 2":                 `"[" at position 1: this bracket`,
	"[1 2)":                `")" at position 3: this bracket`,
	"[1 2] 3":              `"]" at position 3: this bracket`,
	"[[1], [2]]":           `"[" at position 1: this bracket`,
	"1 (2)":                `"(" at position 2: this bracket`,
	"1 2\n3 4":             `line 2: "3" at position 1: two columns are ambiguous`,
	"1 5\n2 6\n4 7":        `line 3: "4" at position 1: two columns are ambiguous`,
	"0 5\n1 6\n2":          `line 3: this looks like a b-file`,
	"0,5\n1,\n2,7":         `line 2: this looks like a b-file`,
	"0,5\n1,\n2,\n3,\n4,7": `line 2: this looks like a b-file`,
	"0\t\n1\t\n2\t7":       `line 1: this looks like a b-file`,
	"1 5\n2":               `line 2: this looks like a b-file`,
	"1\n#WERT!\n3":         `line 2: "#WERT!" at position 1: this is a spreadsheet's error`,
	"#NV\n3":               `line 1: "#NV" at position 1: this is a spreadsheet's error`,
	"1;#¿NOMBRE?":          `"#¿NOMBRE?" at position 2: this is a spreadsheet's error`,
	"\x1f\x8b\b":           `"\x1f\x8b\b" at position 1: not an integer; this is not plain text`,
	"PK\x03\x04":           `"PK\x03\x04" at position 1: not an integer; this is not plain text`,
	"1\n2\ntotal\n3":       `line 3: "total" at position 1: not an integer`,
	"1\n#NUM!\n3":          `line 2: "#NUM!" at position 1: this is a spreadsheet's error`,
	"#REF!,5\n2,6\n3,7":    `line 1: "#REF!" at position 1: this is a spreadsheet's error`,
	"#NAME?":               `"#NAME?" at position 1: this is a spreadsheet's error`,
	"1,#N/A,3":             `"#N/A" at position 2: this is a spreadsheet's error`,
	"NaN\n2\n3":            `line 1: "NaN" at position 1: this cell holds no number`,
	"value\n\"n/a\"\n2":    `line 2: "n/a" at position 1: this cell holds no number`,
	"n,a\ninf,5\n2,6\n3,7": `line 2: "inf" at position 1: this cell holds no number`,
	"1\nNULL\n3":           `line 2: "NULL" at position 1: this cell holds no number`,
	"1\n\"\"\n3":           `line 2: this cell holds no number`,
	"value\n\"\"\n3":       `line 2: this cell holds no number`,
	"title\nonly\n":        `line 1: "title" at position 1: not an integer`,
	"A45 1 2":              `"A45" at position 1: an id cannot be mixed`,
	"A45,1,2":              `"A45,1,2" at position 1: an id cannot be mixed`,
	"A45 ,1,2":             `"A45" at position 1: an id cannot be mixed`,
	"A45 ,1, 2,":           `"A45" at position 1: an id cannot be mixed`,
	"A45 A40":              `"A45" at position 1: an id cannot be mixed`,
	"1 2 A45":              `"A45" at position 3: an id cannot be mixed`,
	"1 @mine":              `"@mine" at position 2: an id cannot be mixed`,
	"A45\n1\n2":            `line 1: "A45" at position 1: an id cannot be mixed`,
	"A45: title\n1\n2":     `line 1: "A45:" at position 1: an id cannot be mixed`,
	"a ,1,\nb ,2,":         `line 1: "a" at position 1: an id cannot be mixed`,
	"A45:":                 `"A45:" at position 1: an id may only be followed`,
	"A45:-1":               `"A45:-1" at position 1: an id may only be followed`,
	"@":                    `"@" at position 1`,
	",":                    `the input holds no terms`,
	"...":                  `"..." at position 1: the input holds no terms`,
	"# comment":            `the input holds no terms`,
}

func TestRefused(t *testing.T) {
	for text, want := range refused {
		in, err := input.Parse(text, input.Options{})
		if fault, ok := errors.AsType[*input.Error](err); !ok || !strings.HasPrefix(fault.Error(), want) {
			t.Errorf("Parse(%q) = %v, %v; want the error %s", text, in.Terms, err, want)
		}
	}
}

func TestParseRow(t *testing.T) {
	for _, row := range []string{"1,2", "1,2,,,", "1;2;;", `"1","2","",""`, "\"1\"\t\"2\"\t\"\"", "mine ,1,2,"} {
		if in, err := input.ParseRow(row, input.Options{}); err != nil || term.Join(in.Terms, " ") != "1 2" {
			t.Errorf("ParseRow(%q) = %v, %v; want 1 2", row, in.Terms, err)
		}
	}
	if in, err := input.ParseRow("A45:3,,", input.Options{}); err != nil || in.Ref == nil || in.Ref.Length != 3 {
		t.Errorf("a padded id is read as %+v, %v", in, err)
	}
	for _, row := range []string{"1,,2,,", ",,1", ",,,", `"",""`, `1,2""`} {
		if in, err := input.ParseRow(row, input.Options{}); err == nil {
			t.Errorf("ParseRow(%q) = %v, want an error", row, in.Terms)
		}
	}
}

func TestBlanks(t *testing.T) {
	for text, want := range map[string]string{"1 _ 3": "1 _ 3", "_,2": "_ 2", "_\n2": "_ 2", "1 _\n2 7": "_ 7"} {
		in, err := input.Parse(text, input.Options{Blanks: true})
		if err != nil || term.Join(in.Terms, " ") != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, in.Terms, err, want)
		}
	}
}

func TestRefs(t *testing.T) {
	for text, want := range map[string]input.Ref{
		"A45":                           {"A000045", -1},
		"a000045\n":                     {"A000045", -1},
		`"A45"`:                         {"A000045", -1},
		"A1234567":                      {"A1234567", -1},
		"https://oeis.org/A000045":      {"A000045", -1},
		"oeis.org/A000045/list":         {"A000045", -1},
		"http://www.oeis.org/A000045:8": {"A000045", 8},
		"A45:8 # a comment":             {"A000045", 8},
		"A45:0":                         {"A000045", 0},
		"@mine":                         {"mine", -1},
		"@a1:8":                         {"a1", 8},
		"@f(x):y":                       {"f(x):y", -1},
	} {
		in, err := input.Parse(text, input.Options{})
		if err != nil || in.Ref == nil || *in.Ref != want || in.Terms == nil || len(in.Terms) > 0 {
			t.Errorf("Parse(%q) = %+v, %v; want %+v", text, in, err, want)
		}
	}
}

func TestParseID(t *testing.T) {
	for text, want := range map[string]string{
		"a45": "A000045", "https://oeis.org/A000045/": "A000045", "@A45": "A45", "Mine": "Mine", "A": "A", "A45x": "A45x",
	} {
		if got := input.ParseID(text); got != want {
			t.Errorf("ParseID(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestReadUTF16(t *testing.T) {
	in, err := input.Read(strings.NewReader("\xff\xfe1\x00\r\x00\n\x00\x12\x222\x00"), input.Options{})
	if err != nil || !reflect.DeepEqual(in.Terms, term.Ints(1, -2)) {
		t.Errorf("Read = %v, %v; want 1 -2", in.Terms, err)
	}
}

func TestReadRefusesAnEmptyFile(t *testing.T) {
	for _, text := range []string{"", "\n\n", "\ufeff", "# only a comment\n"} {
		if _, err := input.Read(strings.NewReader(text), input.Options{}); err == nil || !strings.Contains(err.Error(), "no terms") {
			t.Errorf("Read(%q) gave the error %v", text, err)
		}
	}
}

func TestReadTellsFailureFromFault(t *testing.T) {
	failure := errors.New("disk on fire")
	_, err := input.Read(io.MultiReader(strings.NewReader("1 2 3"), iotest.ErrReader(failure)), input.Options{})
	if _, fault := errors.AsType[*input.Error](err); fault || !errors.Is(err, failure) {
		t.Errorf("Read gave the error %v, want %v", err, failure)
	}
}
