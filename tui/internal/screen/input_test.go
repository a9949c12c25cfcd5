package screen

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func decode(chunks ...string) string {
	var got []string
	d := newDecoder(func(name string) { got = append(got, name) }, func() { got = append(got, "REPLY") })
	for _, chunk := range chunks {
		d.write([]byte(chunk))
	}
	d.flushEsc()
	return strings.Join(got, " ")
}

func TestInputReadsTheSameHoweverItIsSplit(t *testing.T) {
	for input, want := range map[string]string{
		"aW ?\t\r\x03\x1a\x0c":         "a W space ? tab enter ctrl-c ctrl-z ctrl-l",
		"\x1b[A\x1bOB\x1b[D\x1b":       "up down left esc",
		"q\x1b[0n\x1b[?0n[0n":          "q REPLY REPLY [ 0 n",
		"\x1b\x1b[0nq":                 "esc REPLY q",
		"\x1bq\x1b[1;5C\x1b]h":         "h",
		"\x1b[[Aé5":                    "5",
		"\x1b[0[\x1b[B":                "down",
		"\x1b[12\x03":                  "ctrl-c",
		"\x1b[81;0;113;1;0;99999999_1": "1",

		"\x1b[200~q\x1b[0n\x1b[Ah\x1b[201~l":      "REPLY l",
		"\x1b[" + strings.Repeat("1;", 99) + "Aq": "q",
	} {
		for cut := range len(input) {
			if got := decode(input[:cut], input[cut:]); got != want {
				t.Errorf("%q cut at %d: got %q, want %q", input, cut, got, want)
			}
		}
	}
}

func TestAPasteThatNeverEndsDoesNotDeadenTheKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var got []string
		d := newDecoder(func(name string) { got = append(got, name) }, nil)
		d.write([]byte("\x1b[200~abc"))
		time.Sleep(pasteGap)
		if d.write([]byte("q")); len(got) != 1 || got[0] != "q" {
			t.Errorf("got %q", got)
		}
	})
}

func FuzzInput(f *testing.F) {
	f.Add("a\x1b[A\x1b\x1b[0n\x1bOP\x1b[200~x\x1b[201~\x1b[27;5;99~\x1b[<0;1;1M")
	f.Fuzz(func(t *testing.T, input string) {
		// Whatever came before, a reply is a reply and Ctrl-C gets through.
		if got := decode(input, "\x1b[0n\x1b[201~\x03"); !strings.HasSuffix(got, "REPLY ctrl-c") {
			t.Errorf("got %q", got)
		}
	})
}
