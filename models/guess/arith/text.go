package arith

// Multiple writes a product as people do: "3n", "3*2^n", "n" for 1 times n, and
// the bare number if there is nothing to multiply.
func Multiple(factor Int, of string) string {
	switch {
	case of == "":
		return factor.String()
	case factor.Is(1):
		return of
	case of[0] == 'n' || len(of) > 1 && of[0] >= 'A' && of[1] == '(':
		return factor.String() + of
	}
	return factor.String() + "*" + of
}
