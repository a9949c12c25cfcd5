package framelog

import (
	"bytes"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/isotick/isotick/internal/textfile"
)

// timeColumns are the names of frame-time columns, the most telling first, in
// the form that columnName gives them.
var timeColumns = []string{
	"msbetweenpresents", "frametime", "frametimes", "frameduration", "deltatime", "dt", "delta", "frame",
}

// header says where a table keeps what. A column that it lacks is -1.
type header struct {
	line      []byte
	separator byte
	columns   int
	time      int
	unit      time.Duration // zero if the name has none

	app, process, swapChain int // PresentMon
	fps, elapsed            int // MangoHud

	displayChange, displayedTime int // PresentMon
}

// noColumns stands in for the header of a plain list.
var noColumns = header{app: -1, process: -1, swapChain: -1, fps: -1, elapsed: -1, displayChange: -1, displayedTime: -1}

// parseHeader returns nil if line names no frame-time column.
func parseHeader(line []byte) *header {
	for _, separator := range []byte(textfile.Separators) {
		if separator != ' ' && bytes.IndexByte(line, separator) < 0 {
			continue
		}
		names, units := columnNames(line, separator)
		h := &header{
			line: bytes.Clone(line), separator: separator, columns: len(names),
			app:       slices.Index(names, "application"),
			process:   slices.Index(names, "processid"),
			swapChain: slices.Index(names, "swapchainaddress"),
			fps:       slices.Index(names, "fps"),
			elapsed:   slices.Index(names, "elapsed"),

			displayChange: slices.Index(names, "msbetweendisplaychange"),
			displayedTime: slices.Index(names, "displayedtime"),
		}
		for _, want := range timeColumns {
			for i, name := range names {
				// A bare "frame" is a counter, but "frame_ms" is a time.
				if name == want && (name != "frame" || units[i] != 0) {
					h.time, h.unit = i, units[i]
					return h
				}
			}
		}
	}
	return nil
}

func columnNames(line []byte, separator byte) (names []string, units []time.Duration) {
	for _, field := range textfile.Split(nil, line, separator) {
		name, unit := columnName(string(field))
		last := len(names) - 1
		// With spaces for separators, "Frame time (ms)" has come apart.
		switch split := separator == ' ' && last >= 0; {
		case split && name == "" && unit != 0:
			units[last] = unit
		case split && name == "time" && (names[last] == "frame" || names[last] == "delta"):
			names[last], units[last] = names[last]+name, unit
		default:
			names, units = append(names, name), append(units, unit)
		}
	}
	return names, units
}

// columnName turns "Frame Time (ms)" and "frameTimeMs" into "frametime" and ms.
func columnName(text string) (name string, unit time.Duration) {
	parts := words(text)
	if last := len(parts) - 1; last >= 0 && unitOf(parts[last]) != 0 {
		unit, parts = unitOf(parts[last]), parts[:last]
		if last > 0 && parts[last-1] == "in" {
			parts = parts[:last-1]
		}
	}
	return strings.Join(parts, ""), unit
}

// words cuts text at punctuation and before inner capitals, in lower case.
func words(text string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range text {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		if previous = r; !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			r = ' '
		}
		spaced.WriteRune(unicode.ToLower(r))
	}
	return strings.Fields(spaced.String())
}
