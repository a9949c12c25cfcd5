// Package console is a tcell.Tty for a Windows console. tcell's own takes a key's
// release for a second press, wherever a console reports both.
package console

import "encoding/binary"

// An event is an INPUT_RECORD.
type event struct {
	kind uint16
	_    uint16
	data [16]byte
}

const (
	keyEvent    = 1
	resizeEvent = 4
)

// arrows are for a console that gives these as virtual keys, with no character.
var arrows = map[uint16]string{0x25: "\x1b[D", 0x26: "\x1b[A", 0x27: "\x1b[C", 0x28: "\x1b[B"}

// decode appends the bytes that a terminal would send for the events, and reports
// whether the window changed its size.
func decode(input []byte, events []event) (_ []byte, resized bool) {
	for _, e := range events {
		resized = resized || e.kind == resizeEvent
		if e.kind == keyEvent {
			input = appendKey(input, e.data)
		}
	}
	return input, resized
}

// appendKey reads a KEY_EVENT_RECORD.
func appendKey(input []byte, record [16]byte) []byte {
	down := binary.LittleEndian.Uint32(record[0:]) != 0
	repeats := binary.LittleEndian.Uint16(record[4:])
	virtualKey := binary.LittleEndian.Uint16(record[6:])
	character := binary.LittleEndian.Uint16(record[10:])
	if !down || character > 0x7f { // no key is bound outside ASCII
		return input
	}
	text := string(rune(character))
	if character == 0 {
		text = arrows[virtualKey]
	}
	for range max(1, repeats) {
		input = append(input, text...)
	}
	return input
}
