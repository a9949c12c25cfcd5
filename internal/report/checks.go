package report

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/isotick/isotick/internal/check"
	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/internal/words"
)

// A Marking is how one loop did in the checks. It has results or an error.
type Marking struct {
	Loop string
	// Flag makes the demo run that loop.
	Flag    string
	Results []check.Result
	Err     error
}

// Passes returns how many checks the loop passed.
func (m *Marking) Passes() (count int) {
	for _, result := range m.Results {
		if result.Passed {
			count++
		}
	}
	return count
}

// Checks writes markings as JSON, or else as a table if there are several, or in full.
func Checks(w io.Writer, format Format, markings []Marking) error {
	var lines []string
	switch {
	case format == JSON:
		return writeChecksAsJSON(w, markings)
	case len(markings) > 1:
		lines = markingsAsTable(markings)
	default:
		lines = markings[0].inFull()
	}
	return writeLines(w, lines)
}

func passOrFail(result *check.Result) string {
	if result.Passed {
		return "pass"
	}
	return "FAIL"
}

// command returns the one that shows a failure live.
func (m *Marking) command(result *check.Result) string {
	command := textfile.Printable("isotick " + m.Flag + " " + result.Flags)
	if result.Input != "" {
		return result.Input + " | " + command
	}
	return command
}

func (m *Marking) inFull() (lines []string) {
	for i := range m.Results {
		result := &m.Results[i]
		lines = append(lines, fmt.Sprintf("%s  %-12s %s", passOrFail(result), result.Check, result.Figure))
		if result.Passed {
			continue
		}
		lines = append(lines, "      "+result.Symptom)
		if result.Cause != "" {
			lines = append(lines, "      Cause: "+result.Cause+".")
		}
		lines = append(lines, "      $ "+m.command(result))
	}
	return lines
}

func markingsAsTable(markings []Marking) []string {
	rows := [][]string{append([]string{"loop", "passed"}, check.Names()...)}
	for _, m := range markings {
		row := []string{textfile.Printable(m.Loop), fmt.Sprintf("%d of %d", m.Passes(), len(check.Names()))}
		for i := range m.Results {
			row = append(row, passOrFail(&m.Results[i]))
		}
		rows = append(rows, row)
	}
	lines := words.Table(rows, 2, false)
	for i, m := range markings {
		if m.Err != nil {
			lines[i+1] += "  " + textfile.Printable(m.Err.Error())
		}
	}
	return lines
}

// checkRecord is a public interface: add to it, and change nothing.
type checkRecord struct {
	Loop    string `json:"loop"`
	Check   string `json:"check"`
	Passed  bool   `json:"passed"`
	Figure  string `json:"figure,omitempty"`
	Symptom string `json:"symptom,omitempty"`
	Command string `json:"command,omitempty"`
	Error   string `json:"error,omitempty"`
	Cause   string `json:"cause,omitempty"`
}

// writeChecksAsJSON has a broken file fail every check, so that each loop has the same records.
func writeChecksAsJSON(w io.Writer, markings []Marking) error {
	var records []checkRecord
	for _, m := range markings {
		for i, name := range check.Names() {
			records = append(records, m.record(i, name))
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(records)
}

func (m *Marking) record(i int, name string) checkRecord {
	record := checkRecord{Loop: m.Loop, Check: name}
	if m.Err != nil {
		record.Error = m.Err.Error()
		return record
	}
	result := &m.Results[i]
	record.Passed = result.Passed
	record.Figure = result.Figure
	if !result.Passed {
		record.Symptom = result.Symptom
		record.Cause = result.Cause
		record.Command = m.command(result)
	}
	return record
}
