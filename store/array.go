package store

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
	"sync"
	"sync/atomic"

	bolt "go.etcd.io/bbolt"
)

// An array is a bucket with two values: its bytes, and a checksum for each
// block of them.
const (
	dataKey   = "data"
	sumsKey   = "sums"
	blockSize = 1024

	// scanSize is the length from which a slice is worth reading ahead.
	scanSize = 256 << 10

	// minSumsSize keeps bbolt from inlining a small array in the root page,
	// which could then outgrow the one page that the seal vouches for.
	minSumsSize = pageSize / 2
)

// PutArray stores data, which may be up to 2 GB long, under a new name.
func (w *Writer) PutArray(name string, data []byte) error {
	sums := make([]byte, sumsSize(len(data)))
	for i := range blocks(len(data)) {
		binary.LittleEndian.PutUint32(sums[i*sumSize:], blockSum(data, i))
	}
	w.seal.Arrays = append(w.seal.Arrays, name)
	w.seal.Lengths = append(w.seal.Lengths, len(data))
	return w.db.Update(func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucket([]byte(name))
		if err != nil {
			return err
		}
		if err := bucket.Put([]byte(dataKey), data); err != nil {
			return err
		}
		return bucket.Put([]byte(sumsKey), sums)
	})
}

func blocks(length int) int { return (length + blockSize - 1) / blockSize }

func sumsSize(length int) int { return max(blocks(length)*sumSize, minSumsSize) }

func blockSum(data []byte, block int) uint32 {
	return crc32.ChecksumIEEE(data[block*blockSize : min(len(data), (block+1)*blockSize)])
}

// An Array is a string of bytes in a [File]. It checks each block on first
// use and remembers that. Its methods, but for Len, belong inside [File.Read].
type Array struct {
	file    *File
	name    string
	length  int
	checked []atomic.Uint32 // a bit for each block

	locate     sync.Once
	data, sums []byte
}

// Array returns the named array, which is empty if none was stored. It reads nothing.
func (f *File) Array(name string) *Array {
	a := &Array{file: f, name: name}
	if i := slices.Index(f.seal.Arrays, name); i >= 0 {
		a.length = f.seal.Lengths[i]
	}
	a.checked = make([]atomic.Uint32, blocks(a.length)/32+1)
	return a
}

// Len returns the length of the array in bytes.
func (a *Array) Len() int { return a.length }

// Slice returns the bytes from lo up to hi, which must not be written to.
func (a *Array) Slice(lo, hi int) []byte {
	if lo == hi {
		return nil
	}
	if hi-lo >= scanSize {
		a.ensure(uint(lo) / blockSize)
		readAhead(a.data[lo:hi])
	}
	for block := uint(lo) / blockSize; block <= uint(hi-1)/blockSize; block++ {
		a.ensure(block)
	}
	return a.data[lo:hi:hi]
}

// All returns the whole array, as Slice does.
func (a *Array) All() []byte { return a.Slice(0, a.length) }

// Uint32 returns element i of an array of 4-byte little-endian numbers.
func (a *Array) Uint32(i int) int {
	a.ensure(uint(i) / (blockSize / 4))
	return int(binary.LittleEndian.Uint32(a.data[4*i:]))
}

func (a *Array) ensure(block uint) {
	if a.checked[block/32].Load()&(1<<(block%32)) == 0 {
		a.check(block)
	}
}

func (a *Array) check(block uint) {
	a.locate.Do(func() {
		defer failOnPanic()
		if bucket := a.file.tx.Bucket([]byte(a.name)); bucket != nil {
			a.data, a.sums = bucket.Get([]byte(dataKey)), bucket.Get([]byte(sumsKey))
		}
	})
	if len(a.data) != a.length || len(a.sums) != sumsSize(a.length) ||
		blockSum(a.data, int(block)) != binary.LittleEndian.Uint32(a.sums[block*sumSize:]) {
		Fail("a checksum in " + a.name + " does not match")
	}
	a.checked[block/32].Or(1 << (block % 32))
}
