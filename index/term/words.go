package term

// AppendWords appends to dst the value modulo 2^64 of each term whose code is
// joined in code, up to an [End]. It allocates nothing for a term of any size.
func AppendWords(dst []uint64, code []byte) []uint64 {
	for len(code) > 0 && code[0] != End {
		width := Width(code)
		word := uint64(code[0]) - tagZero
		if width > 1 {
			// The inverted magnitude of a negative value is that value less 1.
			negative := code[0] < tagZero
			if word = 0; negative {
				word--
			}
			for _, octet := range code[max(width-8, 1):width] {
				word = word<<8 | uint64(octet)
			}
			if negative {
				word++
			}
		}
		dst, code = append(dst, word), code[width:]
	}
	return dst
}
