// Package transcript writes a live run down as a script.
//
// A replay's frames never fall quite where the run's did, and a move counts only
// once an update has taken it. So that both end with the cursor on one tile, a
// move is written only after the run has taken it, and the script's ending leaves
// the replay time to take it too.
package transcript

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/script"
)

// Start is how a run began.
type Start struct {
	ShowKeys bool
	// NoBlocks is set if the run shows line art, whatever look it is set to.
	NoBlocks bool
	// Map names the map's file, if there is one.
	Map string
}

type entry struct {
	at time.Duration
	demo.Command
}

// Writer turns a demo's commands and snapshots into a script. From the first
// wait on, what it has written is a script that reads. After an error it
// writes nothing more.
type Writer struct {
	demo  *demo.Demo
	clock clock
	out   io.Writer
	err   error
	lines lines

	// pending waits for a snapshot, which tells what became of the moves.
	pending  []entry
	refused  int64 // moves that the loop had no room for
	traced   bool
	noBlocks bool

	// The replay, as far as it is written.
	paused    bool
	changedAt time.Duration // its last command
	unsettled bool          // it may not have taken its last moves yet
	sinceMove time.Duration // how long it has run since them, up to changedAt
	pace      pace
}

// NewWriter returns a Writer for a demo that has yet to start.
func NewWriter(out io.Writer, d *demo.Demo, start Start) *Writer {
	w := &Writer{demo: d, out: out, noBlocks: start.NoBlocks}
	settings := d.Settings()
	settings.Blocks = settings.Blocks && !start.NoBlocks
	w.lines.comment(`A run of isotick. "isotick tour FILE" plays it, and "isotick render FILE" films it.`)
	if start.Map != "" {
		w.lines.comment("It needs --map %s", start.Map)
	}
	loop := settings.LuaLoop()
	if loop != nil {
		w.lines.comment("It needs --loop %s", loop.Path())
	}
	if settings.Trace != nil {
		w.traced = true
		w.lines.comment("It needs --trace %s", settings.Trace.Name)
	}
	w.lines.blank()
	for _, c := range demo.Changes(demo.DefaultSettings(), settings) {
		w.lines.command(c.Script())
	}
	if start.ShowKeys {
		w.lines.command("set show-keys on")
	}
	return w
}

// Applied notes a command that the demo has carried out.
func (w *Writer) Applied(c demo.Command) {
	if c.IsPersonal() && c.Verb != demo.Set {
		return
	}
	at := w.now()
	// A script's end needs no key, and one would close the demo on a viewer.
	if w.err != nil || c.Script() == "" || c.Verb == demo.Quit {
		return
	}
	if w.noBlocks && c.Verb == demo.Set && strings.EqualFold(c.Name, "look") {
		return
	}
	w.pending = append(w.pending, entry{at, c})
}

func (w *Writer) now() time.Duration { return w.clock.read(w.demo.Moment(), new(w.demo.Settings())) }

// Skip leaves a span of time out, such as one spent suspended.
func (w *Writer) Skip(span time.Duration) { w.clock.now += span }

// Shown writes what has happened up to a snapshot.
func (w *Writer) Shown(s *demo.Snapshot) error {
	if w.err != nil {
		return w.err
	}
	now := w.now()
	w.pace.observe(s)
	w.noteTrace(s.Settings.Trace != nil)

	w.dropRefused(s.Scene.Reading.Refused)
	var limit error
	if waiting := w.undrawnMoves(&s.Scene); !w.isSteppingTowards(waiting) {
		limit = w.writePending(waiting)
	}
	// A viewer who holds a tour pauses the demo with no command of a script's.
	if limit == nil && s.Paused != w.paused {
		limit = w.write(entry{now, pause(s.Paused)})
	}
	if limit == nil && now > script.MaxLength {
		limit = ErrTooLong
	}
	if limit != nil {
		return w.finish(now, limit)
	}

	w.flush()
	return w.err
}

// noteTrace owns up to what a script cannot do: the tour sets a trace aside.
func (w *Writer) noteTrace(traced bool) {
	switch {
	case w.traced && !traced:
		w.lines.comment("From here, the run had no trace.")
	case traced && !w.traced:
		w.lines.comment("From here, the run had its trace again.")
	}
	w.traced = traced
}

// End finishes the script.
func (w *Writer) End() error {
	if w.err != nil {
		return w.err
	}
	// No picture has shown any of the moves that are left.
	limit := w.writePending(w.pendingMoves())
	return w.finish(w.now(), limit)
}

// undrawnMoves returns how many of the last moves no picture has shown the effect of.
func (w *Writer) undrawnMoves(state *demo.LoopState) int {
	if state.Updated != nil {
		return w.pendingMoves()
	}
	count := 0
	for _, move := range state.Queue {
		if move != world.Tap { // which no script makes
			count++
		}
	}
	return count
}

// isSteppingTowards reports whether a paused run has only been stepped since some moves
// that it has yet to show. The steps then wait with them, so that the replay shows the
// same queue.
func (w *Writer) isSteppingTowards(waiting int) bool {
	isOther := func(e entry) bool {
		return !slices.Contains([]demo.Verb{demo.Move, demo.Hitch, demo.StepUpdate, demo.StepFrame}, e.Verb)
	}
	return w.paused && waiting > 0 && waiting >= w.pendingMoves() && !slices.ContainsFunc(w.pending, isOther)
}

func (w *Writer) pendingMoves() int {
	count := 0
	for _, e := range w.pending {
		if e.Verb == demo.Move {
			count++
		}
	}
	return count
}

// dropRefused forgets the newest moves, if they found the loop's queue full.
func (w *Writer) dropRefused(total int64) {
	for i := len(w.pending) - 1; i >= 0 && w.refused < total; i-- {
		if w.pending[i].Verb == demo.Move {
			w.pending = slices.Delete(w.pending, i, i+1)
			w.refused++
		}
	}
	w.refused = total // a reset starts the count over
}

// writePending writes everything but the last moves, which are still waiting.
func (w *Writer) writePending(waiting int) error {
	taken := w.pendingMoves() - waiting
	kept := w.pending[:0]
	for _, e := range w.pending {
		if e.Verb == demo.Move {
			if taken <= 0 {
				kept = append(kept, e)
				continue
			}
			taken--
		}
		err := w.write(e)
		if err != nil {
			return err
		}
	}
	w.pending = kept
	return nil
}

// write returns an error if the script has no room for the entry.
func (w *Writer) write(e entry) error {
	if e.at > script.MaxLength {
		return ErrTooLong
	}
	if w.lines.cues >= maxCues {
		return ErrTooMany
	}
	w.lines.waitUntil(e.at)
	if e.Verb == demo.Move {
		w.lines.command(e.Script())
		w.changedAt = w.lines.length
		w.unsettled = true
		w.sinceMove = 0
		w.pace.settle = w.pace.move
		return nil
	}

	if !w.paused {
		w.sinceMove += w.lines.length - w.changedAt
	}
	w.changedAt = w.lines.length
	if e.Verb == demo.Reset || w.sinceMove >= w.pace.settle {
		w.unsettled = false
	}
	if e.Verb == demo.Mark {
		w.lines.blank()
	}
	w.lines.command(e.Script())
	w.paused = pausedAfter(e.Command, w.paused)
	return nil
}

// finish writes the ending. The limit, if any, is why it comes early.
func (w *Writer) finish(at time.Duration, limit error) error {
	at = max(at, time.Millisecond) // a script must take some time
	shown := w.changedAt + w.pace.show
	switch {
	case !w.unsettled:
		w.lines.waitUntil(max(at, shown))
	case !w.paused:
		w.lines.waitUntil(max(at, shown, w.changedAt+w.pace.settle))
	default:
		w.lines.waitUntil(at)
		w.lines.comment("The last moves need an update.")
		w.lines.command(pause(false).Script())
		w.lines.waitUntil(w.lines.length + w.pace.settle)
		w.lines.command(pause(true).Script())
		w.lines.waitUntil(w.lines.length + w.pace.show)
	}
	if limit != nil {
		w.lines.comment("The run went on, but %v.", limit)
	}
	w.flush()
	w.err = cmp.Or(w.err, limit)
	return w.err
}

func (w *Writer) flush() {
	_, w.err = w.lines.text.WriteTo(w.out)
}

func pause(on bool) demo.Command {
	c := demo.Command{Verb: demo.Set, Name: "paused", Value: "off"}
	if on {
		c.Value = "on"
	}
	return c
}

// pausedAfter reports whether a script is paused once it has given a command.
func pausedAfter(c demo.Command, paused bool) bool {
	switch {
	case c.Verb == demo.StepFrame || c.Verb == demo.StepUpdate:
		return true
	case c.Verb == demo.Set && strings.EqualFold(c.Name, "paused"):
		return slices.Contains([]string{"on", "true", "1"}, strings.ToLower(c.Value))
	default:
		return paused
	}
}
