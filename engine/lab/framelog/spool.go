package framelog

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"time"
)

// A record is a frame time in its low bits and a stream number above them.
const (
	recordSize = 8
	timeBits   = 49 // holds MaxTotal
	maxStreams = 1 << (64 - timeBits)

	blockSize  = 512 * recordSize
	memorySize = 64 * blockSize
)

// spool keeps parsed frames, so that a log is parsed once however often it is
// played, and so that a pipe works like a file.
type spool struct {
	file    *os.File
	written int64
	tail    []byte // the records after those in the file
}

func (s *spool) add(stream int, dt time.Duration) error {
	s.tail = binary.LittleEndian.AppendUint64(s.tail, uint64(stream)<<timeBits|uint64(dt))
	if len(s.tail) < memorySize {
		return nil
	}
	if err := s.flush(); err != nil {
		return fmt.Errorf("a long log needs a temporary file: %w", err)
	}
	return nil
}

func (s *spool) flush() (err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "isotick-log-"); err != nil {
			return err
		}
		// Where an open file can lose its name, not even a kill leaves it behind.
		_ = os.Remove(s.file.Name())
	}
	_, err = s.file.Write(s.tail)
	s.written, s.tail = s.written+int64(len(s.tail)), s.tail[:0]
	return err
}

// read returns the records at offset, using block if they are on disk.
func (s *spool) read(block []byte, offset int64) ([]byte, error) {
	if offset >= s.written {
		return s.tail[offset-s.written:], nil
	}
	if _, err := s.file.ReadAt(block, offset); err != nil {
		return nil, err
	}
	return block, nil
}

func decode(record []byte) (stream int, dt time.Duration) {
	bits := binary.LittleEndian.Uint64(record)
	return int(bits >> timeBits), time.Duration(bits & (1<<timeBits - 1))
}

func (s *spool) close() error {
	if s.file == nil {
		return nil
	}
	err := s.file.Close()
	if removed := os.Remove(s.file.Name()); !errors.Is(removed, os.ErrNotExist) {
		err = errors.Join(err, removed)
	}
	return err
}
