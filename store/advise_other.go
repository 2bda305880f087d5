//go:build !unix

package store

// readAhead has nothing to undo, since bbolt gives no advice on these systems.
func readAhead([]byte) {}
