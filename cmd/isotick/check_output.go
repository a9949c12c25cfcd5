package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/isotick/isotick/internal/check"
	"github.com/isotick/isotick/internal/textfile"
)

func passOrFail(result *check.Result) string {
	if result.Passed {
		return "pass"
	}
	return "FAIL"
}

// command returns the one that shows a failure live.
func (m *marking) command(result *check.Result) string {
	command := textfile.Printable("isotick " + m.flag + " " + result.Flags)
	if result.Input != "" {
		return result.Input + " | " + command
	}
	return command
}

func (m *marking) inFull() string {
	var text strings.Builder
	for i := range m.results {
		result := &m.results[i]
		fmt.Fprintf(&text, "%s  %-12s %s\n", passOrFail(result), result.Check, result.Figure)
		if !result.Passed {
			fmt.Fprintf(&text, "      %s\n      $ %s\n", result.Symptom, m.command(result))
		}
	}
	return text.String()
}

func markingsAsTable(markings []marking) string {
	width := len("loop")
	for _, m := range markings {
		width = max(width, uniseg.StringWidth(textfile.Printable(m.loop)))
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%-*s  passed  %s\n", width, "loop", strings.Join(check.Names(), "  "))
	for _, m := range markings {
		name := textfile.Printable(m.loop)
		row := name + strings.Repeat(" ", width-uniseg.StringWidth(name))
		row += fmt.Sprintf("  %d of %d", m.passes(), len(check.Names()))
		for i := range m.results {
			row += fmt.Sprintf("  %-*s", len(m.results[i].Check), passOrFail(&m.results[i]))
		}
		if m.err != nil {
			row += "  " + textfile.Printable(m.err.Error())
		}
		fmt.Fprintln(&text, strings.TrimRight(row, " "))
	}
	return text.String()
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
}

// markingsAsJSON has a broken file fail every check, so that each loop has the same records.
func markingsAsJSON(markings []marking) string {
	var records []checkRecord
	for _, m := range markings {
		for i, name := range check.Names() {
			records = append(records, m.record(i, name))
		}
	}
	text, _ := json.MarshalIndent(records, "", "  ") // any string can be marshalled
	return string(text) + "\n"
}

func (m *marking) record(i int, name string) checkRecord {
	record := checkRecord{Loop: m.loop, Check: name}
	if m.err != nil {
		record.Error = m.err.Error()
		return record
	}
	result := &m.results[i]
	record.Passed = result.Passed
	record.Figure = result.Figure
	if !result.Passed {
		record.Symptom = result.Symptom
		record.Command = m.command(result)
	}
	return record
}
