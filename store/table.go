package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// recordsPerTx bounds a transaction, whose cost grows faster than its size.
const recordsPerTx = 2000

// A Record is one entry of a table.
type Record struct {
	Key, Value []byte
}

// PutTable stores records under a new name. Their keys must be in strictly
// rising order, and 1 to 32,768 bytes long. A table is a bucket in which each
// value is followed by the checksum of its key and itself.
func (w *Writer) PutTable(name string, records []Record) error {
	for i := 1; i < len(records); i++ {
		if bytes.Compare(records[i-1].Key, records[i].Key) >= 0 {
			return fmt.Errorf("table %s: key %d is out of order", name, i)
		}
	}
	for batch := range slices.Chunk(records, recordsPerTx) {
		err := w.db.Update(func(tx *bolt.Tx) error { return putRecords(tx, name, batch) })
		if err != nil {
			return err
		}
	}
	return nil
}

func putRecords(tx *bolt.Tx, name string, records []Record) error {
	bucket, err := tx.CreateBucketIfNotExists([]byte(name))
	if err != nil {
		return err
	}
	bucket.FillPercent = 1
	for _, r := range records {
		value := append(make([]byte, 0, len(r.Value)+sumSize), r.Value...)
		if err := bucket.Put(r.Key, binary.LittleEndian.AppendUint32(value, r.sum())); err != nil {
			return err
		}
	}
	return nil
}

func (r Record) sum() uint32 {
	return crc32.Update(crc32.ChecksumIEEE(r.Key), crc32.IEEETable, r.Value)
}

// A Cursor looks up records of one table, for one goroutine at a time. It may
// outlive a [File.Read], but Seek belongs inside one.
type Cursor struct {
	file   *File
	table  string
	cursor *bolt.Cursor
}

// Cursor returns a cursor on the named table, which is empty if none was
// stored. It reads nothing.
func (f *File) Cursor(table string) *Cursor { return &Cursor{file: f, table: table} }

// Seek returns the first record whose key is at least key.
//
// A record that it returns is genuine, but damage can hide records: then Seek
// returns another one, or none. A caller that relies on a key being absent
// needs other evidence of that.
func (c *Cursor) Seek(key []byte) (Record, bool) {
	found, value := c.seek(key)
	if found == nil {
		return Record{}, false
	}
	end := len(value) - sumSize
	if end < 0 || (Record{found, value[:end]}).sum() != binary.LittleEndian.Uint32(value[end:]) {
		Fail("a checksum in " + c.table + " does not match")
	}
	return Record{found, value[:end]}, true
}

func (c *Cursor) seek(key []byte) (found, value []byte) {
	defer failOnPanic()
	if c.cursor == nil {
		bucket := c.file.tx.Bucket([]byte(c.table))
		if bucket == nil {
			return nil, nil
		}
		c.cursor = bucket.Cursor()
	}
	return c.cursor.Seek(key)
}
