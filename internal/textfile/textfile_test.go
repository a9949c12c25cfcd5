package textfile

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func lines(input string) ([]string, error) {
	r := NewReader("f", iotest.OneByteReader(strings.NewReader(input)))
	var all []string
	for line, ok := r.Next(); ok; line, ok = r.Next() {
		all = append(all, fmt.Sprint(r.Line(), ":", string(line)))
	}
	return all, r.Err()
}

func TestEveryEncodingAndLineEndReadsTheSame(t *testing.T) {
	for _, input := range []string{
		"a\n\n #c\né\n",
		"a\r\n\r\n #c\r\né",
		"a\r\r #c\ré\r",
		"\xef\xbb\xbfa\n\n#\né",
		"\xff\xfea\x00\n\x00\n\x00#\x00\n\x00\xe9\x00",
		"\xfe\xff\x00a\x00\n\x00\n\x00#\x00\n\x00\xe9",
	} {
		if got, err := lines(input); err != nil || !slices.Equal(got, []string{"1:a", "4:é"}) {
			t.Errorf("%q: got %q, %v", input, got, err)
		}
	}
}

func TestBinaryAndEndlessLinesAreRefused(t *testing.T) {
	if _, err := lines("\x7fELF\x00\x01"); err == nil || !strings.Contains(err.Error(), "not a text file") {
		t.Errorf("binary: %v", err)
	}
	r := NewReader("f", strings.NewReader("a\n"+strings.Repeat("1", 1<<20)))
	r.Next()
	if _, ok := r.Next(); ok || !strings.HasPrefix(r.Err().Error(), "f:2: the line is over") {
		t.Errorf("long line: %v", r.Err())
	}
}

func TestSplitHonoursQuotes(t *testing.T) {
	var splitter Splitter
	for _, c := range []struct {
		row       string
		separator rune
		want      []string
	}{
		{`a, "16,4" ,,b`, ',', []string{"a", "16,4", "", "b"}},
		{`"say ""a, b"" twice",27" screen,"x" y`, ',', []string{`say "a, b" twice`, `27" screen`, "x y"}},
		{"a;\"b\nc\",d", ',', []string{`a;"b`}},
		{"a;\"b\nc\";d", ';', []string{"a", "b\nc", "d"}},
		{"\t\t \"a\"", '\t', []string{"", "", "a"}},
		{" a \t \"b\"", ' ', []string{"a", "b"}},
	} {
		if got := splitter.Split(c.row, c.separator); !slices.Equal(got, c.want) {
			t.Errorf("%q: got %q", c.row, got)
		}
	}
}

func TestARowRunsToTheEndOfItsQuotedCell(t *testing.T) {
	r := NewReader("f", strings.NewReader("a,\"b\r\n\r\n# c\",d\n27\" screen\n\"open\ne"))
	for _, want := range []Row{{1, "a,\"b\n\n# c\",d"}, {4, `27" screen`}} {
		if got, _ := r.NextRow(); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if _, ok := r.NextRow(); ok || !strings.HasPrefix(r.Err().Error(), "f:5: a quote opens") {
		t.Errorf("an open quote: %v", r.Err())
	}
}

func TestPrintableLeavesNoControls(t *testing.T) {
	if got := Printable("\x1b[2J\u009b\u202e\xff島 👩‍🚀"); got != "?[2J???島 👩‍🚀" {
		t.Errorf("%q", got)
	}
}
