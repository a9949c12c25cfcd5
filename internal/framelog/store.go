package framelog

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"time"
)

// A record is one word: a frame time in the low bits and a stream number above
// them. A log with display times has a second word for those, and one with a game's own
// figures three more instead. Either way a block holds whole records.
const (
	wordSize   = 8
	timeBits   = 49 // holds MaxTotal
	maxStreams = 1 << (64 - timeBits)

	blockSize  = 16 << 10
	memorySize = 16 * blockSize
)

// notDisplayed stands in for the display time of a frame that was never seen.
const notDisplayed time.Duration = -1

// record is one frame as the store keeps it.
type record struct {
	stream  int
	time    time.Duration
	display time.Duration // since the last displayed frame, or notDisplayed
	game    GameFrame
}

// store keeps parsed frames, so that a log is parsed once however often it is
// played, and so that a pipe works like a file.
type store struct {
	withDisplay, withGame bool // set before the first add
	file                  *os.File
	written               int64
	tail                  []byte // the records after those in the file
}

func (s *store) add(r record) error {
	s.tail = binary.LittleEndian.AppendUint64(s.tail, uint64(r.stream)<<timeBits|uint64(r.time))
	if s.withDisplay {
		s.tail = binary.LittleEndian.AppendUint64(s.tail, uint64(r.display))
	}
	if s.withGame {
		s.tail = binary.LittleEndian.AppendUint64(s.tail, uint64(r.game.Steps))
		s.tail = binary.LittleEndian.AppendUint64(s.tail, uint64(r.game.Sim))
		s.tail = binary.LittleEndian.AppendUint64(s.tail, uint64(r.game.Shown))
	}
	if len(s.tail) < memorySize {
		return nil
	}
	if err := s.flush(); err != nil {
		return fmt.Errorf("a long log needs a temporary file: %w", err)
	}
	return nil
}

func (s *store) flush() error {
	if s.file == nil {
		file, err := os.CreateTemp("", "isotick-log-")
		if err != nil {
			return err
		}
		// Where an open file can lose its name, not even a kill leaves it behind.
		_ = os.Remove(file.Name())
		s.file = file
	}
	_, err := s.file.Write(s.tail)
	s.written += int64(len(s.tail))
	s.tail = s.tail[:0]
	return err
}

// A reader goes through the records of a store in order.
type reader struct {
	frame  record // the one that next last read
	offset int64
	block  [blockSize]byte // for those that are on disk
	unread []byte
	err    error
}

// next returns false at the end, or after an error.
func (r *reader) next(s *store) bool {
	if len(r.unread) == 0 && r.err == nil {
		r.unread, r.err = s.read(r.block[:], r.offset)
		r.offset += int64(len(r.unread))
	}
	if len(r.unread) == 0 {
		return false
	}
	word := r.word()
	r.frame.stream = int(word >> timeBits)
	r.frame.time = time.Duration(word & (1<<timeBits - 1))
	if s.withDisplay {
		r.frame.display = time.Duration(r.word())
	}
	if s.withGame {
		r.frame.game.Steps = int(r.word())
		r.frame.game.Sim = time.Duration(r.word())
		r.frame.game.Shown = time.Duration(r.word())
	}
	return true
}

func (r *reader) word() uint64 {
	word := binary.LittleEndian.Uint64(r.unread)
	r.unread = r.unread[wordSize:]
	return word
}

// read returns the records at offset, using block if they are on disk.
func (s *store) read(block []byte, offset int64) ([]byte, error) {
	if offset >= s.written {
		return s.tail[offset-s.written:], nil
	}
	if _, err := s.file.ReadAt(block, offset); err != nil {
		return nil, err
	}
	return block, nil
}

func (s *store) close() error {
	if s.file == nil {
		return nil
	}
	closeErr := s.file.Close()
	removeErr := os.Remove(s.file.Name())
	if errors.Is(removeErr, os.ErrNotExist) {
		return closeErr
	}
	return errors.Join(closeErr, removeErr)
}
