//go:build unix

package store

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// readAhead undoes, for a part of the mapping, bbolt's advice that reads are
// random. Without it, a scan of a file that is not in memory waits for each page.
func readAhead(mapped []byte) {
	toPage := int(-uintptr(unsafe.Pointer(unsafe.SliceData(mapped))) % uintptr(os.Getpagesize()))
	if toPage < len(mapped) {
		_ = unix.Madvise(mapped[toPage:], unix.MADV_NORMAL) // only advice
	}
}
