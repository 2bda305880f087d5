package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"

	"github.com/vmihailenco/msgpack/v5"
	bolt "go.etcd.io/bbolt"
)

// A sealed file is a bbolt database with a mark and a tail:
//
//	pages    the database; [mark] stands in unused space of its first page
//	seal     a [seal], in msgpack
//	footer   the seal's length and its checksum, 4 bytes each
//
// The mark tells our files from others, even when they are cut short. The tail
// is read without bbolt, so it can vouch for the pages that bbolt must trust.
// Every checksum is CRC-32 (IEEE), and every fixed-width number little-endian.
const (
	mark       = "seqbayes sealed store\n"
	markOffset = 128
	pageSize   = 4096
	sumSize    = 4
	footerSize = 8
)

// A seal describes a finished database.
type seal struct {
	Pages int    // pages in the database
	Sum   uint32 // checksum of them all

	// Guides are the pages that steer bbolt: both meta pages, the root and
	// every branch. Damage there could roll back a transaction or send a
	// search round in circles, so they are checked before bbolt sees the file.
	Guides   []int
	GuideSum uint32

	Arrays  []string
	Lengths []int // of each array, in bytes
}

// writeSeal completes s and appends it to the finished database in file. It
// returns the size of the sealed file.
func writeSeal(db *bolt.DB, file *os.File, s seal) (size int64, err error) {
	if _, err := file.WriteAt([]byte(mark), markOffset); err != nil {
		return 0, err
	}
	if err := db.View(s.survey); err != nil {
		return 0, err
	}
	if s.GuideSum, err = s.sumGuides(file); err != nil {
		return 0, err
	}
	if s.Sum, err = s.sumPages(file); err != nil {
		return 0, err
	}
	tail, err := msgpack.Marshal(&s)
	if err != nil {
		return 0, err
	}
	length, sum := uint32(len(tail)), crc32.ChecksumIEEE(tail)
	tail = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(tail, length), sum)
	_, err = file.WriteAt(tail, s.bytes())
	return s.bytes() + int64(len(tail)), err
}

// survey fills in Pages and Guides.
func (s *seal) survey(tx *bolt.Tx) error {
	s.Pages, s.Guides = int(tx.Size()/pageSize), []int{0, 1}
	root := int(tx.Cursor().Bucket().Root())
	for id := 2; id < s.Pages; id++ {
		page, err := tx.Page(id)
		if err != nil {
			return err
		}
		if page.Type == "free" {
			continue
		}
		if page.Type == "branch" || id == root {
			for i := range 1 + page.OverflowCount {
				s.Guides = append(s.Guides, id+i)
			}
		}
		id += page.OverflowCount
	}
	return nil
}

// readSeal returns the seal of a file of the given size, once the seal and
// the guides have proved sound.
func readSeal(file *os.File, size int64) (s seal, err error) {
	if err := checkMark(file); err != nil {
		return s, err
	}
	var footer [footerSize]byte
	if _, err := file.ReadAt(footer[:], size-footerSize); err != nil {
		return s, err
	}
	length := int64(binary.LittleEndian.Uint32(footer[:]))
	start := size - footerSize - length
	if length == 0 || start <= 0 || start%pageSize != 0 {
		return s, damaged("it is cut short or its end is altered")
	}
	encoded := make([]byte, length)
	if _, err := file.ReadAt(encoded, start); err != nil {
		return s, err
	}
	if crc32.ChecksumIEEE(encoded) != binary.LittleEndian.Uint32(footer[4:]) ||
		msgpack.Unmarshal(encoded, &s) != nil || s.bytes() != start {
		return s, damaged("its seal is altered")
	}
	sum, err := s.sumGuides(file)
	if err == nil && sum != s.GuideSum {
		err = damaged("its tree of keys is altered")
	}
	return s, err
}

func checkMark(file *os.File) error {
	var found [len(mark)]byte
	if _, err := file.ReadAt(found[:], markOffset); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if string(found[:]) != mark {
		return ErrForeign
	}
	return nil
}

func (s *seal) bytes() int64 { return int64(s.Pages) * pageSize }

func (s *seal) sumGuides(file *os.File) (sum uint32, err error) {
	page := make([]byte, pageSize)
	for _, id := range s.Guides {
		if _, err := file.ReadAt(page, int64(id)*pageSize); err != nil {
			return 0, fmt.Errorf("reading page %d: %w", id, err)
		}
		sum = crc32.Update(sum, crc32.IEEETable, page)
	}
	return sum, nil
}

func (s *seal) sumPages(file *os.File) (uint32, error) {
	hash := crc32.NewIEEE()
	_, err := io.CopyBuffer(hash, io.NewSectionReader(file, 0, s.bytes()), make([]byte, 64*pageSize))
	return hash.Sum32(), err
}
