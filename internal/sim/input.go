package sim

import (
	"slices"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/world"
)

// keptPresses is how many presses can wait to be taken. Older ones are forgotten.
const keptPresses = 64

// A Press is a move that was sent to a Runner, and what became of it.
type Press struct {
	Move world.Move
	// Trial is the one that was running when it was sent.
	Trial int
	// Updates is how many the frame in which it came had, and Acts is how many
	// updates were given it.
	Updates, Acts int
}

// Presses counts the user's own moves, and those that did not act exactly once.
type Presses struct{ Count, Lost, Repeated int }

// keyboard follows each press until it has had all the effect that it will have.
type keyboard struct {
	pending []pendingPress
	done    []Press
	moves   []world.Move // those of the last update
	presses Presses
}

type pendingPress struct {
	Press
	frame int64 // the first to begin after it
	// isFlag means that it is "just pressed" in that frame, and not in the loop's queue.
	isFlag bool
}

// Send delivers a move as the settings' FrameInput says. Unlike the Loop's Send, which
// always queues, it belongs to the loop's goroutine.
func (r *Runner) Send(move world.Move) {
	isFlag := r.settings.FrameInput
	if isFlag && len(r.physics.keys.pending) >= engine.QueueLimit {
		return
	}
	if !isFlag && !r.Loop.Send(move) {
		return
	}
	press := Press{Move: move, Trial: r.World().Pose(1).Trial}
	r.physics.keys.pending = append(r.physics.keys.pending, pendingPress{press, r.Loop.Stats().Frames + 1, isFlag})
}

// Moves appends the moves that are still waiting to dst, oldest first. It also returns
// how many the last update was given.
func (r *Runner) Moves(dst []world.Move) (waiting []world.Move, given int) {
	frame := r.Loop.Stats().Frames
	for _, p := range r.physics.keys.pending {
		if !p.isFlag || p.frame > frame {
			dst = append(dst, p.Move)
		}
	}
	return dst, len(r.physics.keys.moves)
}

// TakePresses appends the latest presses that are over, and that it has not given
// before, to dst.
func (r *Runner) TakePresses(dst []Press) []Press {
	dst = append(dst, r.physics.keys.done...)
	r.physics.keys.done = r.physics.keys.done[:0]
	return dst
}

// movesOfUpdate returns what an update is given: the moves that it took from the
// queue, and each key whose flag is up in this frame.
func (r *Runner) movesOfUpdate(queued []world.Move) []world.Move {
	k := &r.physics.keys
	k.moves = append(k.moves[:0], queued...)
	if len(k.pending) == 0 {
		return k.moves
	}
	st := r.Loop.Stats()
	for i := range k.pending {
		p := &k.pending[i]
		if p.frame >= st.Frames {
			p.Updates = st.Last.Planned
		}
		flags := k.moves[len(queued):]
		switch {
		case !p.isFlag:
			p.Acts++
		case p.frame == st.Frames && !slices.Contains(flags, p.Move): // two presses raise one flag
			p.Acts++
			k.moves = append(k.moves, p.Move)
		}
	}
	k.retire(func(p pendingPress) bool { return !p.isFlag })
	return k.moves
}

// endInput lowers the flags of the frame that has ended. The scripted player then taps,
// between two frames, as a real one would.
func (r *Runner) endInput() {
	r.physics.keys.retire(func(p pendingPress) bool { return p.isFlag && p.frame <= r.last.Number })
	for range r.World().Taps(r.last.Acc) {
		r.Send(world.Tap)
	}
}

func (k *keyboard) retire(isOver func(pendingPress) bool) {
	for _, p := range k.pending {
		if isOver(p) {
			k.done = append(k.done, p.Press)
			k.presses.add(p.Press)
		}
	}
	k.pending = slices.DeleteFunc(k.pending, isOver)
	k.done = k.done[max(0, len(k.done)-keptPresses):]
}

func (p *Presses) add(press Press) {
	if press.Move == world.Tap {
		return
	}
	p.Count++
	if press.Acts == 0 {
		p.Lost++
	} else if press.Acts > 1 {
		p.Repeated++
	}
}
