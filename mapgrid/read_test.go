package mapgrid

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"
)

func readString(text string) (*Map, error) {
	m, _, err := Read("m.txt", strings.NewReader(text))
	return m, err
}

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

func TestOtherToolsMarksAreNoHeights(t *testing.T) {
	flipped := sample(t, "tiled-flip-h.csv")
	sized := sample(t, "map-size-header.txt")
	_, unsized, _ := strings.Cut(sized, "\n")
	for text, clean := range map[string]string{
		flipped:                       strings.Replace(flipped, "-2147483645", "3", 1),
		"1,2147483651\n1073741826,-1": "1,3\n2,-1",
		sized:                         unsized,
		sample(t, "na.csv"):           "xxxx\nx12x\nx34x\nxxxx",
		"nan nan nan\n1 NaN 2":        "xxx\n1x2",
		"ncols 2\nnrows 2\nnodata_value -3.4e+38\n1 -3.4e+38\n2 3": "1x\n23",
		"4x1\n0 1 2 3":  "0 1 2 3",
		"2 2\n0 1\n1 1": "22\n01\n11", // as wide as the rest, so a row
	} {
		got := mustRead(t, text).rows
		if !reflect.DeepEqual(got, mustRead(t, clean).rows) {
			t.Errorf("%q reads as %v", text, got)
		}
	}
	terrain := sample(t, "nodata.asc")
	_, heights, _ := strings.Cut(terrain, "NODATA_value -9999\n")
	if !reflect.DeepEqual(mustRead(t, terrain).rows, mustRead(t, strings.ReplaceAll(heights, "-9999", "x")).rows) {
		t.Errorf("nodata.asc reads as %v", mustRead(t, terrain).rows)
	}
	nearlyGrey := mustRead(t, sample(t, "neargrey-rgb.png")).rows
	if len(nearlyGrey) != 5 || len(nearlyGrey[0]) != 5 {
		t.Error(nearlyGrey)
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

const (
	tiledTMX = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="isometric" width="2" height="1">
 <layer id="1"><data encoding="csv">
1,2
</data></layer>
</map>`
	tiledJSON = `{ "height":1,
 "layers":[ { "data":[1, 2] } ] }`
)

func TestHeightsAreScaledOnlyIfTheyMustBe(t *testing.T) {
	tiled := [][]Tile{{Hole, Hole, Hole, Hole}, {Hole, 0, 1, Hole}, {2, 3, 3, 2}}
	bytesWide := [][]Tile{{9, 9, 9}, {9, 0, 5}, {9, 7, 2}}
	for _, c := range []struct {
		text string
		want [][]Tile
		note string
	}{
		{sample(t, "map-tiled.csv"), tiled, ""},
		{sample(t, "map-0-255.txt"), bytesWide, "m: heights from 0 to 255 were scaled to 0-9"},
		{"1.000e+00 3.000e+00 -1.000e+00", [][]Tile{{1, 3, Hole}}, ""},
		{"0.0 0.4 1.0 ~ -1", [][]Tile{{0, 4, 9, Water, Hole}}, "m: heights from 0 to 1 were scaled to 0-9"},
		{"0;0,4;1", [][]Tile{{0, 4, 9}}, "m: heights from 0 to 1 were scaled to 0-9"},
		{"-1,-0.2,1", [][]Tile{{0, 4, 9}}, "m: heights from -1 to 1 were scaled to 0-9"},
		{"1e3,1.9e3\n1100,\n-1,", [][]Tile{{0, 9}, {1}, {Hole}}, "m: heights from 1000 to 1900 were scaled to 0-9"},
		{"50,50", [][]Tile{{0, 0}}, "m: every height is 50, and was scaled to 0"},
		{"Level 10 20\n12,,", [][]Tile{{1, 2}}, ""},
	} {
		forms := []string{c.text, "\ufeff" + strings.ReplaceAll(c.text, "\n", "\r\n")}
		if !strings.Contains(c.text, ";") {
			forms = append(forms, strings.ReplaceAll(c.text, ",", ";"))
		}
		for _, text := range forms {
			m, note, err := Read("m", strings.NewReader(text))
			if err != nil {
				t.Errorf("%q: %v", text, err)
			} else if !reflect.DeepEqual(m.rows, c.want) || note != c.note {
				t.Errorf("%q reads as %v, with the note %q", text, m.rows, note)
			}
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
		sample(t, "plain.pgm"):           "m.txt: a PGM, PBM or PPM picture cannot be read; save it as PNG",
		"0;1;Inf;1\n0;0;0;0":             `m.txt:1: tile 3 is "Inf"`,
		"0,0\n#REF!,0":                   `m.txt:2: tile 1 is "#REF!"`,
		"0110\n01 10":                    `m.txt:2: tile 2 is 10; want 0-9`,
		"200 Inf 10\n0 1 255":            `m.txt:1: tile 2 is "Inf"`,
		"0,1e999":                        `m.txt:1: tile 2 is "1e999"`,
		"0,0x10":                         `m.txt:1: tile 2 is "0x10"`,
		tiledTMX:                         "m.txt: a Tiled map cannot be read as TMX or JSON; in Tiled, use File > Export As and choose CSV",
		tiledJSON:                        "m.txt: a Tiled map",
		"00\nThe end":                    `m.txt:2: tile 1 is "The"`,
		strings.Repeat("0", MaxSide+1):   "m.txt:1: a row of 1025 tiles",
		strings.Repeat("0\n", MaxSide+1): "m.txt:1025: more than 1024 rows",
		"\x89PNG\r\n\x1a\n\x00":          "m.txt: the PNG is damaged",
		"\xff\xd8\xff\xe0\x00":           "m.txt: not a text file",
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
	f.Add([]byte(tiledTMX))
	f.Add([]byte(tiledJSON))
	f.Add([]byte("-1;0,5;1e2\n30;;"))
	f.Add(encodePNG(f, greyRamp(image.NewGray(rampBounds))))
	f.Add(encodePNG(f, greyRamp(image.NewNRGBA64(rampBounds))))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, _, err := Read("m", bytes.NewReader(data))
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("error %q", err)
			}
			return
		}
		if start := m.Start(); m.At(start.X, start.Y) < 0 || strings.ContainsFunc(m.Name(), unicode.IsControl) {
			t.Fatalf("%q starts at %v", m.Name(), start)
		}
		for _, row := range m.rows {
			if slices.ContainsFunc(row, func(tile Tile) bool { return tile < Hole || tile > maxHeight }) {
				t.Fatalf("a row is %v", row)
			}
		}
		camera := NewCamera(m, 40, 12)
		camera.Follow(m.Start(), image.Rect(0, 0, 40, 12))
		column, row := camera.locate(m.Start())
		if column < 0 || column > 40 || row < 0 || row > 12 {
			t.Fatalf("the start is out of view, at %v,%v", column, row)
		}
	})
}

func TestARowOfSettingsIsNoTerrain(t *testing.T) {
	for text, want := range map[string]string{
		sample(t, "map-preamble.csv"):                     ":3: these are values for the names above",
		"width;height\n40;30\n0;1;2\n3;4;5\n":             ":2: these are values",
		"west,middle,east\n10,20,30\n10,20,30\n10,20\n":   "",
		"Bed\n10,20,30\n10,20\n10,20\n":                   "",
		"left right pitch\n-50 50 25\n1 2\n3 4\n":         ":2: these are values",
		"Bed survey\n0.1,0.2,0.3,0.4\n0.1,0.2\n0.1,0.2\n": "",
	} {
		_, err := readString(text)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
