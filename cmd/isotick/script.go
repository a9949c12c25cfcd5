package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"

	"github.com/isotick/isotick/tui"
)

// readScript reads a script, or says so if it is given a cast.
func (s *shared) readScript(name string, f *os.File) (err error) {
	text := bufio.NewReader(f)
	start, _ := text.Peek(256) // ReadScript meets any error again
	if bytes.HasPrefix(start, []byte("{")) && bytes.Contains(start, []byte(`"version"`)) {
		return fmt.Errorf("%s is an asciicast, which holds pictures and no commands; to record a run as a script, use isotick --record-script FILE", name)
	}
	s.Script, err = tui.ReadScript(name, text)
	return err
}
