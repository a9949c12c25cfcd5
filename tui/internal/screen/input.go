package screen

import (
	"bytes"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"
)

const (
	esc = 0x1b
	// maxSequence is longer than any key's, and bounds what a peer can pile up.
	maxSequence = 32
	// pasteGap ends a paste whose closing bracket never came.
	pasteGap = 2 * time.Second
)

// decoder turns a terminal's bytes into key names and replies.
//
// It hands tcell only whole sequences. A reply must come out first, even one
// split across reads, or the Esc before it would turn the next key into Alt+key.
type decoder struct {
	onKey   func(name string)
	onReply func()

	held   []byte // the start of an escape sequence
	keys   tcell.InputProcessor
	events chan tcell.Event

	pasting bool
	lastKey time.Time
}

func newDecoder(onKey func(string), onReply func()) *decoder {
	events := make(chan tcell.Event, maxSequence)
	return &decoder{onKey: onKey, onReply: onReply, keys: tcell.NewInputProcessor(events), events: events}
}

func (d *decoder) write(input []byte) {
	for i, b := range input {
		switch {
		case b == esc:
			d.flushEsc()
			d.held = append(d.held[:0], b)
		case len(d.held) == 0 || b < ' ' && len(d.held) > 1:
			if d.held = d.held[:0]; b < 0x7f { // no key is bound outside ASCII
				d.decode(input[i : i+1])
			}
		case len(d.held) == 1 && b != '[' && b != 'O':
			d.held = d.held[:0] // Alt and a key
		case len(d.held) == 1, d.held[1] == '[' && (b < '@' || b == '[' && len(d.held) == 2):
			d.held = append(d.held[:min(len(d.held), maxSequence)], b)
		default:
			d.sequence(append(d.held, b))
			d.held = d.held[:0]
		}
	}
}

// holdsEsc reports a last byte that is either the Esc key or a sequence's start.
func (d *decoder) holdsEsc() bool { return len(d.held) == 1 }

// flushEsc settles that a held Esc was the key.
func (d *decoder) flushEsc() {
	if d.holdsEsc() {
		d.held = d.held[:0]
		d.key("esc")
	}
}

func (d *decoder) sequence(seq []byte) {
	switch final := seq[len(seq)-1]; {
	case final == 'n' && seq[1] == '[':
		d.onReply()
	case final == '_': // a Windows key record: never asked for, and it has a repeat count
	case bytes.IndexByte(seq[2:], '[') >= 0: // a Linux console F key, after which tcell would eat a byte
	case final < 0x7f && len(seq) <= maxSequence:
		d.decode(seq)
	}
}

func (d *decoder) decode(seq []byte) {
	d.keys.ScanUTF8(seq)
	for range len(d.events) {
		switch event := (<-d.events).(type) {
		case *tcell.EventPaste:
			d.pasting, d.lastKey = event.Start(), time.Now()
		case *tcell.EventKey:
			d.key(keyName(event))
		}
	}
}

func (d *decoder) key(name string) {
	if d.pasting {
		d.pasting, d.lastKey = time.Since(d.lastKey) < pasteGap, time.Now()
	}
	if !d.pasting && name != "" {
		d.onKey(name)
	}
}

// keyName gives names such as "a", "A", "space", "up" and "ctrl-c".
func keyName(event *tcell.EventKey) string {
	key, modifiers := event.Key(), event.Modifiers()
	switch {
	case modifiers != 0 && (key < tcell.KeyCtrlA || key > tcell.KeyCtrlZ):
		return ""
	case key != tcell.KeyRune:
		return strings.ToLower(tcell.KeyNames[key])
	case event.Rune() == ' ':
		return "space"
	}
	return string(event.Rune())
}
