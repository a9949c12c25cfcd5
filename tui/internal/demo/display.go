package demo

// Display says what is shown, and how.
type Display struct {
	// Compare shows every loop at once. Split shows the chosen loop beside a pinned one.
	Compare, Split bool
	// Blocks draws in blocks of colour, in place of line art, where it can.
	Blocks bool
	// SlowMotion runs the whole machine at a twentieth of its speed.
	SlowMotion   bool
	Code, Meters Visibility

	// These have no flag of their own, and a new demo does not take them over.
	paused, help, showKeys bool
}

// Visibility says when a pane is shown.
type Visibility int

// Room says which panes a window can spare the room for.
type Room struct{ Code bool }

// The visibilities. Auto means wherever there is room, and something to show.
const (
	Auto Visibility = iota
	On
	Off
)

var visibilities = []Visibility{Auto, On, Off}

func (v Visibility) String() string { return [...]string{"auto", "on", "off"}[v] }

// SideBySide reports whether several loops are shown in place of the scene.
func (d *Display) SideBySide() bool { return d.Compare || d.Split }

// ShowsCode reports whether the code pane is shown. Several loops can always use any
// spare room themselves.
func (d *Display) ShowsCode(room Room) bool {
	return d.Code == On || d.Code == Auto && room.Code && !d.SideBySide()
}
