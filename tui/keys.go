package tui

import (
	"slices"
	"strconv"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/view"
)

// binding is one row of the table behind the keys, the hints, the help and
// docs/keys.md.
type binding struct {
	keys []string
	// do gets the key's place in keys.
	do func(a *app, i int)
	// help is the row in the help; hint, if it has one, is always on screen.
	help, hint view.Hint
	// viewer keys concern the terminal or the tour. They do not take over from a
	// script, and a script cannot press them.
	viewer bool
}

var bindings []binding

// The table refers to actions that lead back to it, so it cannot be a plain
// initialiser.
func init() {
	type hint = view.Hint
	row := func(keys, does string) hint { return hint{Keys: keys, Does: does} }
	digits := "1-" + strconv.Itoa(len(engine.Strategies()))
	bindings = []binding{
		{keys: moveKeys, do: (*app).move, help: row("arrows wasd", "move the cursor"), hint: row("arrows", "move")},
		{keys: strategyKeys(), do: (*app).pickStrategy, help: row(digits+" Tab", "loop strategy"), hint: row(digits, "loop")},
		{keys: []string{"h"}, do: (*app).hitch, help: row("h", "one 250 ms hitch"), hint: row("h", "hitch")},
		{keys: []string{"l"}, do: (*app).nextLoad, help: row("l", "next load"), hint: row("l", "load")},
		{keys: []string{"c"}, do: (*app).toggleView, help: row("c", "compare all, or scene"), hint: row("c", "compare")},
		{keys: []string{"v"}, do: (*app).toggleVsync, help: row("v", "vsync")},
		{keys: []string{"i"}, do: (*app).toggleInterpolation, help: row("i", "interpolation")},
		{keys: []string{"b"}, do: (*app).toggleBacklog, help: row("b", "backlog: drop, carry")},
		{keys: []string{"-", "+", "="}, do: (*app).changeRate, help: row("- +", "steps a second")},
		{keys: []string{"[", "]"}, do: (*app).changeCap, help: row("[ ]", "cap on steps a frame")},
		{keys: []string{"space"}, do: (*app).togglePause, help: row("space", "pause")},
		{keys: []string{"."}, do: (*app).stepFrame, help: row(".", "one frame")},
		{keys: []string{"r"}, do: (*app).reset, help: row("r", "reset")},
		{keys: []string{"t"}, do: (*app).startTour, help: row("t", "guided tour"), hint: row("t", "tour"), viewer: true},
		{keys: []string{"k"}, do: (*app).toggleKeys, help: row("k", "show pressed keys")},
		{keys: []string{"ctrl-l"}, do: (*app).repaint, help: row("Ctrl-L", "repaint"), viewer: true},
		{keys: []string{"ctrl-z"}, do: (*app).suspend, help: row("Ctrl-Z", "suspend"), viewer: true},
		{keys: []string{"?", "esc"}, do: (*app).toggleHelp, help: row("? Esc", "help, close it"), hint: row("?", "help")},
		{keys: []string{"q", "ctrl-c"}, do: func(a *app, _ int) { a.quit() }, help: row("q Ctrl-C", "quit"), hint: row("q", "quit")},
	}
}

// moveKeys repeat the order of mapgrid's directions.
var moveKeys = []string{"up", "down", "left", "right", "w", "s", "a", "d", "W", "S", "A", "D"}

func (a *app) move(i int) { a.scene.Loop.Send(mapgrid.Direction(i % 4)) }

func strategyKeys() (keys []string) {
	for i := range engine.Strategies() {
		keys = append(keys, strconv.Itoa(i+1))
	}
	return append(keys, "tab")
}

// lookUp returns a key's binding, or nil, and the key's place in it.
func lookUp(key string) (*binding, int) {
	for b := range bindings {
		if i := slices.Index(bindings[b].keys, key); i >= 0 {
			return &bindings[b], i
		}
	}
	return nil, 0
}

// press handles a key from the terminal.
func (a *app) press(key string) {
	if a.player == nil || !a.steerTour(key) {
		a.perform(key)
	}
}

// perform does what a key is bound to, whether a person or a script pressed it.
func (a *app) perform(key string) {
	if b, i := lookUp(key); b != nil {
		a.pressed.add(key, a.now())
		b.do(a, i)
	}
}

func demoHints() (hints []view.Hint) {
	for _, b := range bindings {
		if b.hint.Keys != "" {
			hints = append(hints, b.hint)
		}
	}
	return hints
}

func helpRows() (rows []view.Hint) {
	for _, b := range bindings {
		rows = append(rows, b.help)
	}
	return rows
}

// pressedKeys remembers the last few keys, for people who record their screen.
type pressedKeys struct {
	shown bool
	names []string
	last  time.Duration
}

func (p *pressedKeys) add(name string, now time.Duration) {
	const most = 4
	if p.shown {
		names := append(p.recent(now), name)
		p.names, p.last = names[max(0, len(names)-most):], now
	}
}

func (p *pressedKeys) recent(now time.Duration) []string {
	if !p.shown || now-p.last > 1500*time.Millisecond {
		return nil
	}
	return p.names
}
