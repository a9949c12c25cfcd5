// Package script reads the text format that tours and recordings are written
// in, and keeps the place in one as it plays. docs/recording.md has the format.
package script

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/internal/words"
)

// The most that a script may hold.
const (
	MaxLength = 30 * time.Minute
	MaxCues   = 20_000
)

// captionWidth is that of the default window. A caption may take two lines of it.
const captionWidth = 80

// Kind is what a Cue does.
type Kind int

// The kinds, named as a script's commands are.
const (
	Key   Kind = iota // press Text
	Set               // set the setting Text to Value
	Say               // show Text as the caption
	Mark              // start the chapter Text
	Pause             // wait for a key
)

// Cue is one thing that happens, and when.
type Cue struct {
	At          time.Duration
	Kind        Kind
	Text, Value string
}

// Script is a checked list of cues, in order.
type Script struct {
	Name   string
	Cues   []Cue
	Length time.Duration
}

// Vocabulary checks the names that a script uses.
type Vocabulary struct {
	Key func(name string) error
	Set func(name, value string) error
}

// Read reads a script. An error is one line that gives name, the line number and
// what was expected.
func Read(name string, r io.Reader, known Vocabulary) (*Script, error) {
	s := &Script{Name: textfile.Printable(filepath.Base(name))}
	file := textfile.NewReader(name, r)
	for line, ok := file.Next(); ok; line, ok = file.Next() {
		if err := s.add(string(line), known); err != nil {
			return nil, file.Errorf("%v", err)
		}
		if len(s.Cues) > MaxCues {
			return nil, file.Errorf("more than %d commands other than waits", MaxCues)
		}
	}
	if err := file.Err(); err != nil {
		return nil, err
	}
	if s.Length == 0 {
		return nil, file.FileErrorf("the script takes no time; want at least one line such as \"wait 2s\"")
	}
	return s, nil
}

func (s *Script) add(line string, known Vocabulary) error {
	command := strings.TrimSpace(line)
	text := ""
	if i := strings.IndexFunc(command, unicode.IsSpace); i >= 0 {
		text = strings.TrimSpace(command[i:])
		command = command[:i]
	}
	args := strings.Fields(text)
	for i, arg := range args {
		if arg[0] == '#' {
			args = args[:i]
			break
		}
	}

	switch strings.ToLower(command) {
	case "wait":
		return s.wait(strings.Join(args, ""))
	case "key":
		return s.keys(args, known)
	case "set":
		if len(args) != 2 {
			return errors.New("want a setting and its value, such as \"set load slow\"")
		}
		s.cue(Set, args[0], args[1])
		return known.Set(args[0], args[1])
	case "say":
		s.cue(Say, text, "")
		if len(words.Wrap(textfile.Printable(text), captionWidth)) > 2 {
			return fmt.Errorf("the caption is too long; want at most two lines of %d columns", captionWidth)
		}
	case "mark":
		s.cue(Mark, text, "")
		if text == "" {
			return errors.New("want a name for the chapter, such as \"mark The spiral\"")
		}
	case "pause":
		s.cue(Pause, "", "")
		if len(args) > 0 {
			return errors.New("pause waits for a key and takes no time; want \"pause\" alone, or a line such as \"wait 2s\"")
		}
	default:
		return fmt.Errorf("unknown command %s; want wait, key, set, say, mark or pause (or # for a comment)", textfile.Quote(command))
	}
	return nil
}

func (s *Script) cue(kind Kind, text, value string) {
	s.Cues = append(s.Cues, Cue{s.Length, kind, textfile.Printable(text), value})
}

func (s *Script) wait(text string) error {
	d, err := time.ParseDuration(strings.ToLower(text))
	if err != nil || d < 0 {
		return fmt.Errorf("cannot wait %s; want a time with its unit, such as 2s, 1.5s or 250ms", textfile.Quote(text))
	}
	if d > MaxLength-s.Length {
		return fmt.Errorf("the script runs past the limit of %.0f minutes", MaxLength.Minutes())
	}
	s.Length += d
	return nil
}

func (s *Script) keys(names []string, known Vocabulary) error {
	if len(names) == 0 {
		return errors.New("want one or more keys, such as \"key h\" or \"key right right down\"")
	}
	for _, name := range names {
		if len(name) > 1 {
			name = strings.ToLower(name)
		}
		if err := known.Key(name); err != nil {
			return err
		}
		s.cue(Key, name, "")
	}
	return nil
}

// Count returns how many of the script's cues are of a kind.
func (s *Script) Count(kind Kind) (n int) {
	for _, cue := range s.Cues {
		if cue.Kind == kind {
			n++
		}
	}
	return n
}
