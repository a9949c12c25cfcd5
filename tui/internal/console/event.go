// Package console is a tcell.Tty for a Windows console. tcell's own takes a key's
// release for a second press, wherever a console reports both.
package console

// An event is an INPUT_RECORD, laid out as it is for a key.
type event struct {
	kind                uint16
	_                   uint16
	down                uint32
	repeats, virtualKey uint16
	_                   uint16 // the scan code
	character           uint16
	_                   uint32 // the state of the modifier keys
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
		if e.kind != keyEvent || e.down == 0 || e.character > 0x7f { // no key is bound outside ASCII
			continue
		}
		text := string(rune(e.character))
		if e.character == 0 {
			text = arrows[e.virtualKey]
		}
		for range max(1, e.repeats) {
			input = append(input, text...)
		}
	}
	return input, resized
}
