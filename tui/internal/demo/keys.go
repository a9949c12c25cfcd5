package demo

import (
	"slices"
	"strconv"

	"github.com/isotick/isotick/internal/loops"
)

// Hint is a key, or several, and what it does.
type Hint struct{ Keys, Does string }

// Scope says whose business a key is.
type Scope int

// The scopes.
const (
	// Unbound keys do nothing.
	Unbound Scope = iota
	// ForDemo keys change the demo, and so take over from a script.
	ForDemo
	// ForDisplay keys change only how the demo is drawn.
	ForDisplay
	// ForViewer keys concern the terminal or the tour. A script cannot press them.
	ForViewer
)

// A handler turns a key into commands, given the settings and the room in the window.
type handler func(*Settings, Room) []Command

type binding struct {
	keys   []string
	handle handler
}

// keyRow is a row of the help and of docs/keys.md, and the keys behind it.
type keyRow struct {
	Hint
	scope    Scope
	bindings []binding
}

// KeyGroup is the keys that serve one purpose.
type KeyGroup struct {
	Title string
	rows  []keyRow
}

func bind(handle handler, keys ...string) binding { return binding{keys, handle} }

func row(scope Scope, keys, does string, bindings ...binding) keyRow {
	return keyRow{Hint{keys, does}, scope, bindings}
}

// ownKey follows the keys of the strategies.
var ownKey = strconv.Itoa(len(loops.Strategies()) + 1)

var quitKeys = []string{"q", "Q", "ctrl-c"}

var (
	hitchKey  = row(ForDemo, "h", "hitch: 250 ms", bind(always(Hitch), "h"))
	arrowKeys = row(ForDemo, "arrows", "move: also wasd",
		bind(move("up"), "up", "w", "W"),
		bind(move("down"), "down", "s", "S"),
		bind(move("left"), "left", "a", "A"),
		bind(move("right"), "right", "d", "D"))
)

var demoKeys = []KeyGroup{
	{"The loop", []keyRow{
		row(ForDemo, "1-"+ownKey+" Tab", "strategy", strategyBindings()...),
		row(ForDemo, "0", "real engine", bind(nextEngine, "0")),
		row(ForDemo, "- +", "rate: steps/s", bind(lowerRate, "-"), bind(raiseRate, "+", "=")),
		row(ForDemo, "[ ]", "cap on updates", bind(lowerCap, "["), bind(raiseCap, "]")),
		row(ForDemo, "b", "backlog", bind(cycle(backlogSetting), "b")),
		row(ForDemo, "i", "interpolate", bind(toggleInterpolation, "i")),
		row(ForDemo, "o", "extrapolate", bind(cycle(extrapolateSetting), "o")),
	}},
	{"Break it", []keyRow{
		row(ForDemo, "e", "experiment", bind(cycle(experimentSetting), "e")),
		hitchKey,
		row(ForDemo, "l", "next load", bind(cycle(loadSetting), "l")),
		row(ForDemo, "v", "vsync", bind(cycle(vsyncSetting), "v")),
	}},
	{"Take it apart", []keyRow{
		row(ForDemo, "space", "pause", bind(cycle(pausedSetting), "space")),
		row(ForDemo, ".", "one frame", bind(always(StepFrame), ".")),
		row(ForDemo, ",", "one update", bind(always(StepUpdate), ",")),
		row(ForDemo, "z", "slow motion", bind(cycle(slowMotionSetting), "z")),
		row(ForDemo, "r", "reset", bind(always(Reset), "r")),
	}},
	{"Show", []keyRow{
		row(ForDemo, "c", "compare: all loops", bind(cycle(viewSetting), "c")),
		row(ForDemo, "/", "split: pin a loop", bind(toggleSplit, "/")),
		row(ForDisplay, "x", "code pane", bind(toggleCode, "x")),
		row(ForDisplay, "m", "meters: more rails", bind(toggleMeters, "m")),
		row(ForDisplay, "g", "look: lines, blocks", bind(cycle(lookSetting), "g")),
		row(ForDisplay, "k", "show keys", bind(cycle(showKeysSetting), "k")),
	}},
	{"Get around", []keyRow{
		arrowKeys,
		row(ForDemo, "u", "input: by frame", bind(cycle(inputSetting), "u")),
		row(ForViewer, "t", "tour", bind(always(StartTour), "t")),
		row(ForViewer, "f", "follow: presenter", bind(always(Follow), "f")),
		row(ForDemo, "? Esc", "help: open, close", bind(cycle(helpSetting), "?"), bind(pick(helpSetting, "off"), "esc")),
		row(ForViewer, "Ctrl-L", "repaint", bind(always(Repaint), "ctrl-l")),
		row(ForViewer, "Ctrl-Z", "suspend", bind(always(Suspend), "ctrl-z")),
		row(ForDemo, "q", "quit: also Ctrl-C", bind(always(Quit), quitKeys...)),
	}},
}

// scriptKeys come before the others while a script plays.
var scriptKeys = KeyGroup{"In a tour", []keyRow{
	row(ForViewer, "space", "pause", bind(always(ToggleHold), "space")),
	row(ForViewer, "n Enter", "next chapter", bind(always(NextChapter), "n", "enter")),
	row(ForViewer, "p", "the chapter before", bind(always(PreviousChapter), "p")),
	row(ForViewer, ".", "pause, and run one frame", bind(always(Hold, StepFrame), ".")),
	row(ForViewer, ",", "pause, and run one update", bind(always(Hold, StepUpdate), ",")),
	row(ForViewer, "Esc", "take over", bind(takeOver, "esc")),
}}

// tryKeys act on the demo at a script's pause, and do not move the script on.
var tryKeys = KeyGroup{rows: []keyRow{hitchKey, arrowKeys}}

func strategyBindings() []binding {
	bindings := []binding{bind(cycle(strategySetting), "tab"), bind(pick(strategySetting, ownName), ownKey)}
	for i, loop := range loops.Strategies() {
		bindings = append(bindings, bind(pick(strategySetting, loop.Name()), strconv.Itoa(i+1)))
	}
	return bindings
}

// KeyGroups returns the keys of the demo, for the help.
func KeyGroups() []KeyGroup { return demoKeys }

// Rows returns the group's rows.
func (g KeyGroup) Rows() []Hint {
	hints := make([]Hint, len(g.rows))
	for i, r := range g.rows {
		hints[i] = r.Hint
	}
	return hints
}

// ScopeOf returns the scope that a key has when no script is playing.
func ScopeOf(key string) Scope {
	_, scope := lookUp(key, demoKeys...)
	return scope
}

func lookUp(key string, groups ...KeyGroup) (handler, Scope) {
	for _, group := range groups {
		for _, r := range group.rows {
			for _, b := range r.bindings {
				if slices.Contains(b.keys, key) {
					return b.handle, r.scope
				}
			}
		}
	}
	return nil, Unbound
}

// IsQuit reports whether a key ends the demo.
func IsQuit(key string) bool { return slices.Contains(quitKeys, key) }
