package framelog

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"github.com/isotick/isotick/internal/textfile"
)

const maxJSONDepth = 100

var jsonStart = regexp.MustCompile(`^\s*(\{\s*["}]|\[\s*[{\[]|\[\s*[-\d.]+\s*,)`)

// isJSON judges by the start of a file. One line of JSON above other text is
// only a title.
func isJSON(start []byte) bool {
	first, rest, _ := bytes.Cut(bytes.TrimSpace(start), []byte("\n"))
	isTitle := len(rest) > 0 && json.Valid([]byte(textfile.TrimPadding(string(first)))) && !jsonStart.Match(rest)
	return jsonStart.Match(start) && !isTitle
}

// jsonStream walks JSON a token at a time, so that memory does not grow with it.
type jsonStream struct {
	decoder *json.Decoder
	input   io.LimitedReader // bounds one token, which the decoder holds whole
	token   json.Token       // the start of the current value
	depth   int
}

func newJSONStream(r io.Reader) *jsonStream {
	j := &jsonStream{input: io.LimitedReader{R: r}}
	j.decoder = json.NewDecoder(&j.input)
	j.decoder.UseNumber()
	return j
}

// next moves to the next token.
func (j *jsonStream) next() error {
	j.input.N = textfile.MaxLine
	token, err := j.decoder.Token()
	j.token = token
	_, isSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case err != nil && j.input.N == 0:
		return fmt.Errorf("the JSON has a value over %d KB long", textfile.MaxLine>>10)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errJSONEnded
	case isSyntax:
		return fmt.Errorf("bad JSON near byte %d: %w", j.decoder.InputOffset(), err)
	}
	return err
}

var errJSONEnded = errors.New("the JSON ends early; the file was cut short")

// members calls read with each key of the current value, which must consume the
// key's value. It skips a value that is no object.
func (j *jsonStream) members(read func(key string) error) error {
	if j.token != json.Delim('{') {
		return j.skip()
	}
	return j.until('}', func() error {
		key := j.text()
		if err := j.next(); err != nil {
			return err
		}
		return read(key)
	})
}

// elements is members for an array.
func (j *jsonStream) elements(read func() error) error {
	if j.token != json.Delim('[') {
		return j.skip()
	}
	return j.until(']', read)
}

// skip consumes the current value.
func (j *jsonStream) skip() error {
	switch j.token {
	case json.Delim('{'):
		return j.until('}', j.skip)
	case json.Delim('['):
		return j.until(']', j.skip)
	}
	return nil
}

func (j *jsonStream) until(end json.Delim, read func() error) error {
	j.depth++
	if j.depth > maxJSONDepth {
		return fmt.Errorf("the JSON is nested over %d deep", maxJSONDepth)
	}
	for {
		if err := j.next(); err != nil {
			return err
		}
		if j.token == end {
			j.depth--
			return nil
		}
		if err := read(); err != nil {
			return err
		}
	}
}

// text returns the current token as a table's cell would hold it.
func (j *jsonStream) text() string {
	switch token := j.token.(type) {
	case string:
		return token
	case fmt.Stringer: // a number or a bracket
		return token.String()
	case bool:
		return strconv.FormatBool(token)
	}
	return "NA" // null
}
