package console

import (
	"encoding/binary"
	"testing"
	"unsafe"
)

// key builds an event from the bytes of a record, to check where each field lies.
func key(down bool, repeats, virtualKey, character uint16) event {
	record := [20]byte{0: keyEvent}
	data := record[4:]
	if down {
		data[0] = 1
	}
	binary.LittleEndian.PutUint16(data[4:], repeats)
	binary.LittleEndian.PutUint16(data[6:], virtualKey)
	binary.LittleEndian.PutUint16(data[10:], character)
	var e event
	copy((*[20]byte)(unsafe.Pointer(&e))[:], record[:])
	return e
}

func stroke(virtualKey, character uint16) []event {
	return []event{key(true, 1, virtualKey, character), key(false, 1, virtualKey, character)}
}

func TestEachPressArrivesOnce(t *testing.T) {
	const shift, up, mouseEvent = 0x10, 0x26, 2
	for _, c := range []struct {
		name   string
		events []event
		want   string
	}{
		{"space", stroke(' ', ' '), " "},
		{"Ctrl-C", stroke('C', 3), "\x03"},
		{"a capital", []event{key(true, 1, shift, 0), key(true, 1, 'W', 'W'), key(false, 1, shift, 0), key(false, 1, 'W', 'w')}, "W"},
		{"a held key", []event{key(true, 3, 'H', 'h'), key(false, 1, 'H', 'h')}, "hhh"},
		{"an arrow as a virtual key", stroke(up, 0), "\x1b[A"},
		{"an arrow as a sequence", []event{key(true, 1, 0, 0x1b), key(true, 0, 0, '['), key(true, 1, 0, 'A')}, "\x1b[A"},
		{"half an emoji, whose low byte is a key", stroke(0, 0xd83d), ""},
		{"the mouse", []event{{kind: mouseEvent, down: 1, repeats: 1, virtualKey: 'Q', character: 'q'}}, ""},
	} {
		got, resized := decode(nil, c.events)
		if string(got) != c.want || resized {
			t.Errorf("%s: %q, resized %t", c.name, got, resized)
		}
	}
}

func TestAResizeAmongKeysLosesNeither(t *testing.T) {
	got, resized := decode([]byte("a"), append([]event{{kind: resizeEvent}}, stroke('B', 'b')...))
	if string(got) != "ab" || !resized {
		t.Errorf("%q, resized %t", got, resized)
	}
}

func TestAnEventIsAsLongAsWindowsMakesIt(t *testing.T) {
	if binary.Size(event{}) != 20 {
		t.Error(binary.Size(event{}))
	}
}
