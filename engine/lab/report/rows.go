package report

import (
	"bufio"
	"fmt"
	"strconv"
)

type column struct {
	name string
	text bool // quoted in JSON
}

// rows streams records in any format. Ten million of them never sit in memory,
// as they would in encoding/json or text/tabwriter.
type rows struct {
	out     *bufio.Writer
	format  Format
	columns []column
	line    []byte
	written bool
}

func newRows(out *bufio.Writer, format Format, columns []column) *rows {
	r := &rows{out: out, format: format, columns: columns}
	if format == JSON {
		r.line = append(r.line, '[')
		return r
	}
	for i, c := range columns {
		r.appendCell(i, c.name)
	}
	r.line = append(r.line, '\n')
	return r
}

func (r *rows) write(values ...string) error {
	if r.format == JSON {
		if r.written {
			r.line = append(r.line, ',')
		}
		r.line = append(r.line, "\n  {"...)
	}
	for i, value := range values {
		r.appendCell(i, value)
	}
	end := byte('\n')
	if r.format == JSON {
		end = '}'
	}
	_, err := r.out.Write(append(r.line, end))
	r.line, r.written = r.line[:0], true
	return err
}

func (r *rows) appendCell(i int, value string) {
	switch {
	case r.format == Table && i == 0:
		r.line = fmt.Appendf(r.line, "%-11s", value)
		return
	case r.format == Table:
		r.line = fmt.Appendf(r.line, " %10s", value)
		return
	case i > 0:
		r.line = append(r.line, ',')
	}
	if r.format == JSON {
		r.line = append(strconv.AppendQuote(r.line, r.columns[i].name), ':')
		if r.columns[i].text {
			value = strconv.Quote(value)
		}
	}
	r.line = append(r.line, value...)
}

func (r *rows) close() error {
	if r.format == JSON {
		r.line = append(r.line, "\n]\n"...)
	}
	if _, err := r.out.Write(r.line); err != nil {
		return err
	}
	return r.out.Flush()
}
