package screen

import "bytes"

const (
	esc = 0x1b
	del = 0x7f
	// maxSequence is longer than any key's, and bounds what a peer can pile up.
	maxSequence = 32
	// escKey is the Esc key in a form that tcell cannot take for a sequence's start.
	escKey = "\x1b[27u"
)

// filter takes the pacer's replies out of a terminal's input, even those split
// across reads. It passes on only ASCII keys and whole, short sequences: tcell
// would store an unfinished one without limit, and swallow the keys after it.
type filter struct {
	onReply func()
	admit   func(key []byte) bool // may be nil
	held    []byte                // the start of an escape sequence
}

// pass returns the part of input that is for tcell.
func (f *filter) pass(input []byte) (out []byte) {
	for _, b := range input {
		switch {
		case b == esc:
			out = f.flush(out)
			f.held = append(f.held, b)
		case len(f.held) == 0:
			if b < del { // no key is bound outside ASCII
				out = f.appendKey(out, b)
			}
		case f.holdsOnlyEsc() && (b == '[' || b == 'O'):
			f.held = append(f.held, b)
		case f.holdsOnlyEsc(): // Alt and a key
			f.held = f.held[:0]
		case b < ' ': // a control key cuts a sequence short
			f.held = f.held[:0]
			out = f.appendKey(out, b)
		case f.continuesSequence(b):
			if len(f.held) < maxSequence {
				f.held = append(f.held, b)
			}
		default:
			f.held = append(f.held, b)
			out = f.appendSequence(out, f.held)
			f.held = f.held[:0]
		}
	}
	return out
}

func (f *filter) continuesSequence(b byte) bool {
	isParameter := b < '@'
	isLinuxFunctionKey := b == '[' && len(f.held) == 2
	return f.held[1] == '[' && (isParameter || isLinuxFunctionKey)
}

func (f *filter) appendSequence(out, sequence []byte) []byte {
	final := sequence[len(sequence)-1]
	switch {
	case sequence[1] == '[' && final == 'n':
		f.onReply()
	case final == '_': // a Windows key record: never asked for, and it has a repeat count
	case bytes.IndexByte(sequence[2:], '[') >= 0: // tcell might eat the byte after it
	case final < del && len(sequence) <= maxSequence:
		return f.appendKey(out, sequence...)
	}
	return out
}

func (f *filter) appendKey(out []byte, key ...byte) []byte {
	if f.admit != nil && !f.admit(key) {
		return out
	}
	return append(out, key...)
}

// holdsOnlyEsc reports a last byte that is either the Esc key or a sequence's start.
func (f *filter) holdsOnlyEsc() bool { return len(f.held) == 1 }

// flush gives up on the held sequence. If that is a lone Esc, it was the key.
func (f *filter) flush(out []byte) []byte {
	if f.holdsOnlyEsc() {
		out = f.appendKey(out, []byte(escKey)...)
	}
	f.held = f.held[:0]
	return out
}
