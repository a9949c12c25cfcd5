package report

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

// unknown stands for an empty value in a table.
const unknown = "-"

type column struct {
	name  string
	text  bool // quoted in JSON
	width int  // in a table
}

// rows streams records. Ten million of them never sit in memory, as they would
// in json.Marshal or text/tabwriter. An empty value is one that is not known.
type rows interface {
	write(values ...string) error
	close() error
}

// newRows writes any header.
func newRows(w io.Writer, format Format, columns []column) (rows, error) {
	if format == JSON {
		return &jsonRows{out: bufio.NewWriter(w), columns: columns}, nil
	}
	var r rows = csvRows{csv.NewWriter(w)}
	if format == Table || format == Brief {
		r = tableRows{bufio.NewWriter(w), columns}
	}
	var names []string
	for _, c := range columns {
		names = append(names, c.name)
	}
	return r, r.write(names...)
}

type csvRows struct{ out *csv.Writer }

// write keeps a spreadsheet from taking a file's name, in the first cell, for a formula.
func (r csvRows) write(values ...string) error {
	if strings.IndexAny(strings.TrimSpace(values[0]), "=+-@") == 0 {
		values[0] = "'" + values[0]
	}
	return r.out.Write(values)
}

func (r csvRows) close() error {
	r.out.Flush()
	return r.out.Error()
}

// A bufio.Writer keeps its first error, so a row need only check its last write.
type tableRows struct {
	out     *bufio.Writer
	columns []column
}

func (r tableRows) write(values ...string) error {
	fmt.Fprintf(r.out, "%-*s", r.columns[0].width, values[0])
	for i := 1; i < len(values); i++ {
		fmt.Fprintf(r.out, " %*s", r.columns[i].width, cmp.Or(values[i], unknown))
	}
	return r.out.WriteByte('\n')
}

func (r tableRows) close() error { return r.out.Flush() }

// jsonRows is an array with an object on each line.
type jsonRows struct {
	out     *bufio.Writer
	columns []column
	line    []byte
	opened  bool
}

func (r *jsonRows) write(values ...string) error {
	separator := ","
	if !r.opened {
		separator = "["
		r.opened = true
	}
	line := r.line[:0]
	line = append(line, separator+"\n  {"...)
	for i, value := range values {
		if i > 0 {
			line = append(line, ',')
		}
		if value == "" {
			value = "null"
		} else if r.columns[i].text {
			quoted, _ := json.Marshal(value) // any string can be marshalled
			value = string(quoted)
		}
		line = append(line, `"`+r.columns[i].name+`":`...)
		line = append(line, value...)
	}
	line = append(line, '}')
	r.line = line
	_, err := r.out.Write(line)
	return err
}

func (r *jsonRows) close() error {
	if !r.opened {
		fmt.Fprint(r.out, "[")
	}
	fmt.Fprint(r.out, "\n]\n")
	return r.out.Flush()
}
