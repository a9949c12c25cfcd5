package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/tui"
)

// readScene reads the script, if args names one, and then the other files.
func (s *shared) readScene(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		err := s.read(args[0], s.readScript)
		if err != nil {
			return err
		}
	}
	return s.readFiles(cmd, nil)
}

func (s *shared) readScript(name string, f *os.File) (err error) {
	text := bufio.NewReader(f)
	start, _ := text.Peek(256) // ReadScript meets any error again
	if bytes.HasPrefix(start, []byte("{")) && bytes.Contains(start, []byte(`"version"`)) {
		return fmt.Errorf("%s is an asciicast, which holds pictures and no commands; to record a run as a script, use isotick --record-script FILE", name)
	}
	s.Script, err = tui.ReadScript(name, text)
	return err
}
