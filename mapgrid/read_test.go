package mapgrid

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode"
)

func readString(text string) (*Map, error) { return Read("m.txt", strings.NewReader(text)) }

func mustRead(t testing.TB, text string) *Map {
	t.Helper()
	m, err := readString(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSavedFormsReadTheSame(t *testing.T) {
	clean := mustRead(t, sample(t, "clean.txt"))
	if clean.At(2, 1) != 2 || clean.At(0, 5) != Water || clean.At(8, 0) != Hole {
		t.Fatalf("clean.txt reads as %v", clean.rows)
	}
	for _, name := range []string{"same-notepad.txt", "same-spaced.txt", "same-spreadsheet.csv", "same-utf16.txt"} {
		if m := mustRead(t, sample(t, name)); !reflect.DeepEqual(m.rows, clean.rows) {
			t.Errorf("%s reads as %v", name, m.rows)
		}
	}
}

func TestRowForms(t *testing.T) {
	want := [][]Tile{{Hole, 1, Water}, {2}}
	for _, text := range []string{
		"X1~\n2", ",1,~\n2,,", "\t1\t~\n2\t\t", "\tx1~\n\t2", `"x","1","~"` + "\n\"2\",\"\",\"\"", "x1~ # shore\n2", "x; 1; ~\n2", "x,1.0,~\n2",
	} {
		if m := mustRead(t, text); !reflect.DeepEqual(m.rows, want) {
			t.Errorf("%q reads as %v", text, m.rows)
		}
	}
}

func TestName(t *testing.T) {
	for text, want := range map[string]string{
		"0":                    "m.txt",
		"sep=;\nHarbour;\n0;0": "Harbour",
		"Level 100;;\n0;0;0":   "Level 100",
		"島 🏝\nby someone\n0":   "島 🏝",
		"Evil\x1b[2J map\n00":  "Evil?[2J map",
	} {
		if got := mustRead(t, text).Name(); got != want {
			t.Errorf("%q is named %q", text, got)
		}
	}
}

func TestBadMapsNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		sample(t, "bad-tile.txt"):        `m.txt:2: tile 3 is "?"`,
		sample(t, "bad-no-tiles.txt"):    "m.txt: no tile to stand on",
		"":                               "m.txt: no tile to stand on",
		"~~":                             "m.txt: no tile to stand on",
		"0o10\n0000":                     `m.txt:1: tile 2 is "o"`,
		"0;1;NaN;1\n0;0;0;0":             `m.txt:1: tile 3 is "NaN"`,
		"0,0\n#REF!,0":                   `m.txt:2: tile 1 is "#REF!"`,
		"0,10,2":                         `m.txt:1: tile 2 is "10"`,
		"00\nThe end":                    `m.txt:2: tile 1 is "The"`,
		strings.Repeat("0", MaxSide+1):   "m.txt:1: a row of 1025 tiles",
		strings.Repeat("0\n", MaxSide+1): "m.txt:1025: more than 1024 rows",
		"\x89PNG\r\n\x1a\n\x00":          "m.txt: not a text file",
	} {
		if _, err := readString(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	files, _ := filepath.Glob("testdata/*.*")
	for _, path := range files {
		f.Add([]byte(sample(f, filepath.Base(path))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := Read("m", bytes.NewReader(data))
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("error %q", err)
			}
			return
		}
		if start := m.Start(); m.At(start.X, start.Y) < 0 || strings.ContainsFunc(m.Name(), unicode.IsControl) {
			t.Fatalf("%q starts at %v", m.Name(), start)
		}
		camera := NewCamera(m)
		camera.Follow(m.Start(), Point{40, 12})
		if at := camera.Locate(m.Start()); camera.Paint(nil)[at.Y*40+at.X].Above.Side == Sky {
			t.Fatalf("no tile at the start, %v", at)
		}
	})
}
