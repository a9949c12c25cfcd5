package framelog

import "github.com/isotick/isotick/internal/textfile"

// The head of a file is held in memory while its format is decided.
const (
	maxPreamble  = 100 // titles and headers
	maxHeadRows  = maxPreamble + 1000
	maxHeadBytes = 4 << 20
)

// rows are the rows of a text file that hold something.
type rows struct {
	file *textfile.Reader
	head []textfile.Row
}

func newRows(file *textfile.Reader) (*rows, error) {
	r := &rows{file: file}
	size := 0
	for len(r.head) < maxHeadRows && size < maxHeadBytes {
		row, ok := r.next()
		if !ok {
			return r, file.Err()
		}
		r.head = append(r.head, row)
		size += len(row.Text)
	}
	return r, nil
}

func (r *rows) next() (textfile.Row, bool) {
	for {
		row, ok := r.file.NextRow()
		if !ok || !isBlank(row.Text) {
			return row, ok
		}
	}
}

// isBlank reports whether a row, which is never empty, has only empty cells.
func isBlank(text string) bool {
	startsWithValue := text[0] >= '0' && text[0] <= '9'
	return !startsWithValue && textfile.Content(text) == ""
}

// each calls read with every row from head[first] to the end of the file, and
// adds the line number to its error. It can be called once.
func (r *rows) each(first int, read func(textfile.Row) error) error {
	for _, row := range r.head[first:] {
		if err := read(row); err != nil {
			return r.file.ErrorAt(row.Line, "%v", err)
		}
	}
	for {
		row, ok := r.next()
		if !ok {
			return r.file.Err()
		}
		if err := read(row); err != nil {
			return r.file.ErrorAt(row.Line, "%v", err)
		}
	}
}
