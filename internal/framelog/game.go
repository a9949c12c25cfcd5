package framelog

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/isotick/isotick/internal/textfile"
)

// GameColumns says which of a game's own figures a log has beside its frame times.
type GameColumns struct {
	Steps, Sim, Shown bool
	// Spoilt is set if it had one more, which could not be used.
	Spoilt bool
}

// GameFrame is those figures for one frame: its updates, and then the game time that
// has been simulated and that was shown, both as running totals.
type GameFrame struct {
	Steps      int
	Sim, Shown time.Duration
}

// gameColumn reads one of them. It is given up at the first cell that will not do, since
// the frame times are good without it.
type gameColumn struct {
	index int
	unit  time.Duration // zero for a count
	has   *bool
}

func (t *table) findGameColumns() {
	has := &t.log.Game
	t.steps = t.findGameColumn("steps", false, &has.Steps)
	t.sim = t.findGameColumn("sim", true, &has.Sim)
	t.shown = t.findGameColumn("shown", true, &has.Shown)
	t.log.store.withGame = has.Steps || has.Sim || has.Shown
}

func (t *table) findGameColumn(name string, isTime bool, has *bool) gameColumn {
	c := gameColumn{index: t.index(name), has: has}
	if c.index < 0 || c.index == t.time || (t.columns[c.index].unit != 0) != isTime {
		return c
	}
	c.unit = t.columns[c.index].unit
	// A cell that is no number is found later, and named by its line.
	values := slices.DeleteFunc(t.firstValues(c.index), notFinite)
	text := textfile.Quote(t.columns[c.index].text)
	switch {
	case isTime && len(values) > 0 && !advances(values):
		t.warn("%s is left out: it is not a running total of game time", text)
		isCost := name == "sim" && !rises(values) // as a profiler writes it
		if !isCost {
			t.log.Game.Spoilt = true
		}
	case !isTime && keepsRising(values):
		t.warn("%s is left out: it is a running total, not each frame's steps", text)
		t.log.Game.Spoilt = true
	default:
		*has = true
	}
	return c
}

func (t *table) readGame(row cells, line int) GameFrame {
	return GameFrame{
		Steps: int(t.readGameCell(t.steps, row, line)),
		Sim:   time.Duration(t.readGameCell(t.sim, row, line)),
		Shown: time.Duration(t.readGameCell(t.shown, row, line)),
	}
}

func (t *table) readGameCell(c gameColumn, row cells, line int) float64 {
	const mostSteps, longest = 1e9, 1e18
	if c.has == nil || !*c.has {
		return 0
	}
	n, ok := parseNumber(row.at(c.index))
	value := math.Round(n.value * float64(cmp.Or(n.unit, c.unit, 1)))
	isCount := value == n.value && value >= 0 && value <= mostSteps
	if ok && (isCount || c.unit != 0 && math.Abs(value) <= longest) {
		return value
	}
	*c.has = false
	t.log.Game.Spoilt = true
	t.warn("%s is left out: line %d has %s there", textfile.Quote(t.columns[c.index].text), line, textfile.Quote(row.at(c.index)))
	return 0
}
