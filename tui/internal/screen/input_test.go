package screen

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestInputReadsTheSameHoweverItIsSplit(t *testing.T) {
	tests := map[string]string{
		"aW ?\t\r\x03\x1a\x0c":         "a W space ? tab enter ctrl-c ctrl-z ctrl-l",
		"\x1b[A\x1bOB\x1b[D\x1b":       "up down left esc",
		"q\x1b[0n\x1b[?0n[0n":          "q [ 0 n",
		"\x1b\x1b[0nq":                 "esc q",
		"\x1bq\x1b[1;5C\x1b]h":         "h",
		"\x1b_a\x1bXb\x1b^c\x1bNd":     "a b c d",
		"\x1b[[Aé5":                    "5",
		"\x1b[0[\x1b[B":                "down",
		"\x1b[12\x03":                  "ctrl-c",
		"\x1b[81;0;113;1;0;99999999_1": "1",

		"\x1b[200~q\x1b[0n\x1b[Ah\x03\x1b\x1b[201~l": "l",
		"\x1b[" + strings.Repeat("1;", 99) + "Aq":    "q",
	}
	synctest.Test(t, func(t *testing.T) {
		f := started(t)
		for input, want := range tests {
			for cut := range len(input) {
				got := f.press(input[:cut], input[cut:])
				if got != want {
					t.Errorf("%q cut at %d: got %q, want %q", input, cut, got, want)
				}
			}
		}
	})
}

func TestEachReplyCountsOnceHoweverItIsSplit(t *testing.T) {
	const input = "\x1b\x1b[0n[0n\x1b[200~\x1b[?0n\x1bOn"
	for cut := range len(input) {
		replies := 0
		f := filter{onReply: func() { replies++ }}
		f.pass([]byte(input[:cut]))
		f.pass([]byte(input[cut:]))
		if replies != 2 {
			t.Errorf("cut at %d: %d replies", cut, replies)
		}
	}
}

func TestAnEndlessSequenceTakesNoRoom(t *testing.T) {
	var f filter
	out := f.pass([]byte("\x1b[" + strings.Repeat("1;", 1<<16)))
	if len(out) > 0 || len(f.held) > maxSequence {
		t.Errorf("%d bytes passed and %d held", len(out), len(f.held))
	}
}

func TestTypingGetsOutOfWhatNeverEnds(t *testing.T) {
	for _, opening := range []string{"\x1b[200~abc", "\x1b[", "\x1b[1;", "\x1b]52;"} {
		synctest.Test(t, func(t *testing.T) {
			f := started(t)
			f.press(opening)
			start := time.Now()
			for time.Since(start) < pasteWait {
				f.press("1")
			}
			got := f.press("2")
			if got != "2" {
				t.Errorf("after %q: got %q", opening, got)
			}
		})
	}
}

func TestALongPasteOnASlowLinkDoesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := started(t)
		got := f.press("\x1b[200~")
		for range 20 {
			time.Sleep(time.Second)
			got += f.press("quit")
		}
		got += f.press("\x1b[201~a")
		if got != "a" {
			t.Errorf("got %q", got)
		}
	})
}

func FuzzInput(f *testing.F) {
	f.Add("a\x1b[A\x1b\x1b[0n\x1bOP\x1b[200~x\x1b[201~\x1b[27;5;99~\x1b[<0;1;1M\x1b[99999999u\x1b]")
	f.Fuzz(func(t *testing.T, input string) {
		synctest.Test(t, func(t *testing.T) {
			// Whatever came before, a reply is no key and Ctrl-C gets through.
			got := started(t).press(input, "\x1b[201~a\x1b[0n\x03")
			if !strings.HasSuffix(got, "a ctrl-c") {
				t.Errorf("got %q", got)
			}
		})
	})
}
