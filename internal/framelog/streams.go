package framelog

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

const compositor = "dwm.exe"

// source says where a frame came from. What a log does not give is empty.
type source struct {
	app, process, swapChain string
	run                     int // from 1
}

// stream is the frames of one source. Merging two would invent a frame rate
// that no program had.
type stream struct {
	source
	chain
	number    int
	frames    int
	total     time.Duration
	generated int           // frames folded into the others
	untimed   int           // presents with no time, although the game made them
	displayed time.Duration // the sum of the display times
}

type streams struct {
	all      []*stream
	bySource map[source]*stream
	last     *stream // most rows belong with the row before
}

// find returns the stream of a source, which it adds if it is new.
func (s *streams) find(from source) (*stream, error) {
	if s.last != nil && s.last.source == from {
		return s.last, nil
	}
	s.last = s.bySource[from]
	if s.last != nil {
		return s.last, nil
	}
	if len(s.all) == maxStreams {
		return nil, fmt.Errorf("more than %d swap chains or runs", maxStreams)
	}
	return s.open(from), nil
}

// open adds the stream of a new source.
func (s *streams) open(from source) *stream {
	// Copies, so that a stream does not keep a whole row in memory.
	from.app = strings.Clone(from.app)
	from.process = strings.Clone(from.process)
	from.swapChain = strings.Clone(from.swapChain)
	s.last = &stream{source: from, number: len(s.all)}
	s.all = append(s.all, s.last)
	s.bySource[from] = s.last
	return s.last
}

func sameApp(a, b string) bool {
	return strings.TrimSuffix(strings.ToLower(a), ".exe") == strings.TrimSuffix(strings.ToLower(b), ".exe")
}

// longestFirst returns the streams that have frames.
func (s *streams) longestFirst() []*stream {
	all := slices.DeleteFunc(slices.Clone(s.all), func(s *stream) bool { return s.frames == 0 })
	slices.SortStableFunc(all, func(a, b *stream) int { return b.frames - a.frames })
	return all
}

// choose returns the stream to play: the longest of app, if that is not empty.
func (s *streams) choose(app string) (*stream, error) {
	const mostListed = 8
	all := s.longestFirst()
	if len(all) == 0 {
		return nil, errors.New("no frame times found")
	}
	if app == "" {
		game := slices.IndexFunc(all, func(s *stream) bool { return !sameApp(s.app, compositor) })
		return all[max(game, 0)], nil
	}
	var others []string
	for _, candidate := range all {
		if sameApp(candidate.app, app) {
			return candidate, nil
		}
		if len(others) < mostListed && candidate.app != "" && !slices.Contains(others, candidate.app) {
			others = append(others, candidate.app)
		}
	}
	if len(others) == 0 {
		return nil, errors.New("--app needs a log with an Application column")
	}
	return nil, fmt.Errorf("no frames from %s; the log has %s", app, strings.Join(others, ", "))
}

// explain says which stream was chosen, or nothing if there was no choice.
func (s *streams) explain(chosen *stream) string {
	if chosen.run > 0 && len(s.all) > 1 {
		return fmt.Sprintf("using run %d of %d, the longest", chosen.run, len(s.all))
	}
	count := len(s.longestFirst())
	if count == 1 {
		return ""
	}
	name := chosen.app
	if chosen.process != "" && chosen.swapChain != "" {
		name += fmt.Sprintf(" (process %s, swap chain %s)", chosen.process, chosen.swapChain)
	}
	return fmt.Sprintf("using %s, one of %d streams; --app picks another", name, count)
}
