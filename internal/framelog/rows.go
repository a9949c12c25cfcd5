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
	// atLast is set while each is at the file's last row.
	atLast bool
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

// each calls read with every row from the head to the end of the file, and
// adds the line number to its error. It can be called once.
func (r *rows) each(read func(textfile.Row) error) error {
	head := r.head
	take := func() (textfile.Row, bool) {
		if len(head) == 0 {
			return r.next()
		}
		row := head[0]
		head = head[1:]
		return row, true
	}
	row, more := take()
	for more {
		current := row
		row, more = take()
		r.atLast = !more
		err := read(current)
		if err != nil {
			return r.file.ErrorAt(current.Line, "%v", err)
		}
	}
	return r.file.Err()
}
