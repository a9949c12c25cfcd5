package engine

import (
	"io"
	"strconv"
	"time"
)

// A frameLog writes a row for each frame. The zero value writes nothing.
type frameLog struct {
	w      io.Writer
	failed func(error)
	row    []byte // reused, so that a frame allocates nothing
	// due is set while a frame has begun and is to have a row. resumed is set from the end
	// of a pause until the next frame begins.
	due, resumed bool
	// offset turns the game's time into the log's, which runs at real speed under any time
	// scale, and goes on through a Reset.
	offset, sim time.Duration
}

// LogFrames writes a CSV header to w, and then a row after each frame, for "isotick simulate"
// to judge. The columns are frame_ms, steps, sim_ms and shown_ms. The last assumes that
// the game draws by Alpha. A pause or a time scale is not logged as lost time.
//
// Each row is one call of Write, so give a file a buffer. If a write fails, the log ends, failed
// gets the error unless it is nil, and the game goes on. A nil w ends the log too.
func (s *Stepper) LogFrames(w io.Writer, failed func(error)) {
	s.log = &frameLog{w: w, failed: failed}
	s.log.write([]byte("frame_ms,steps,sim_ms,shown_ms\n"))
}

// LogFrames is [Stepper.LogFrames].
func (l *Loop[E]) LogFrames(w io.Writer, failed func(error)) { l.stepper.LogFrames(w, failed) }

// begin notes a frame that lasts dt in real time. At quarter speed, scaled is a quarter of dt.
func (l *frameLog) begin(dt, scaled time.Duration, tickRate int) {
	l.offset += dt - scaled
	// The frame around a pause joins parts of two ticks, and would look like a hitch. It gets
	// no row, unless it is too long for the pause to explain.
	l.due = !l.resumed || dt > periods(2, tickRate)
	if !l.due {
		l.offset -= dt
	}
	l.resumed = false
}

// carryOver keeps the log's time going when st is cleared.
func (l *frameLog) carryOver(st *Stats) {
	l.offset += st.Game + st.Owed + st.Lead
	if l.due { // this frame will have no row
		l.offset -= st.Last.Dt
	}
	l.due = false
}

// logFrame writes the row of the frame that has just ended.
func (s *Stepper) logFrame() {
	log, st := s.log, &s.stats
	if log.w == nil || !log.due {
		return
	}
	log.due = false
	game := st.Game + log.offset
	shown := game - time.Duration((1-st.Alpha)*float64(s.step.Dt))
	log.sim = max(log.sim, game) // in fast-forward, a frame with no update would set it back

	row := appendMillis(log.row[:0], st.Last.Dt, ',')
	row = strconv.AppendInt(row, int64(st.Last.Updates), 10)
	row = append(row, ',')
	row = appendMillis(row, log.sim, ',')
	row = appendMillis(row, shown, '\n')
	log.row = row
	log.write(row)
}

// appendMillis keeps the nanoseconds. Rounded frame times would add up to lost time.
func appendMillis(row []byte, d time.Duration, end byte) []byte {
	row = strconv.AppendFloat(row, float64(d)/float64(time.Millisecond), 'f', 6, 64)
	return append(row, end)
}

func (l *frameLog) write(text []byte) {
	if l.w == nil {
		return
	}
	_, err := l.w.Write(text)
	if err == nil {
		return
	}
	l.w = nil
	if l.failed != nil {
		l.failed(err)
	}
}
