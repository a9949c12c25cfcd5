package framelog

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

const compositor = "dwm.exe"

// stream is the frames of one swap chain of one process. Merging two would
// invent a frame rate that no program had.
type stream struct {
	number    int
	app, name string
	frames    int
	total     time.Duration
	displayed bool          // whether any frame has been
	stay      time.Duration // of the last displayed frame
}

type streams struct {
	app   string // the one asked for, if any
	all   []*stream
	byKey map[string]*stream
	key   []byte
}

// find returns the stream of a row. A file without these columns has just one.
func (s *streams) find(app, process, swapChain []byte) (*stream, error) {
	s.key = append(append(append(append(append(s.key[:0], app...), 0), process...), 0), swapChain...)
	if found, ok := s.byKey[string(s.key)]; ok {
		return found, nil
	}
	if len(s.all) == maxStreams {
		return nil, fmt.Errorf("more than %d swap chains", maxStreams)
	}
	added := &stream{number: len(s.all), app: string(app), name: string(app)}
	if len(process) > 0 && len(swapChain) > 0 {
		added.name = fmt.Sprintf("%s (process %s, swap chain %s)", app, process, swapChain)
	}
	if s.byKey == nil {
		s.byKey = map[string]*stream{}
	}
	s.all, s.byKey[string(s.key)] = append(s.all, added), added
	return added, nil
}

func sameApp(a, b string) bool {
	return strings.TrimSuffix(strings.ToLower(a), ".exe") == strings.TrimSuffix(strings.ToLower(b), ".exe")
}

// choose returns the stream to play.
func (s *streams) choose() (*stream, error) {
	longest := slices.Clone(s.all)
	slices.SortStableFunc(longest, func(a, b *stream) int { return b.frames - a.frames })
	var apps []string
	for _, candidate := range longest {
		if s.app == "" && !sameApp(candidate.app, compositor) || s.app != "" && sameApp(candidate.app, s.app) {
			return candidate, nil
		}
		if len(apps) < 8 && candidate.app != "" && !slices.Contains(apps, candidate.app) {
			apps = append(apps, candidate.app)
		}
	}
	switch {
	case len(longest) == 0:
		return nil, errors.New("no frame times found")
	case s.app == "":
		return longest[0], nil
	case len(apps) == 0:
		return nil, errors.New("--app needs a log with an Application column")
	}
	return nil, fmt.Errorf("no frames from %s; the log has %s", s.app, strings.Join(apps, ", "))
}
