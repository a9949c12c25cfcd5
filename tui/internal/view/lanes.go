package view

import (
	"fmt"
	"math"

	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/world"
)

// The columns of a lane. Its ball takes what is right of them.
const (
	verdictX = 14
	driftEnd = 43
	courtX   = 45
)

// laneRows returns the first row of lane i and its height.
func (v *View) laneRows(m *Model, i int) (top, height int) {
	rows := v.layout.footer - v.layout.stage - 1
	top, height = v.layout.stage+1+i*rows/len(m.Lanes), rows/len(m.Lanes)
	if height > 3 {
		return top + 1, height - 1 // room for a gap
	}
	return top, height
}

func (v *View) drawLanes(m *Model) {
	c, l, t := &v.backdrop, &v.layout, &v.theme
	c.Text(0, l.stage, "  strategy", t.dim)
	c.Text(verdictX, l.stage, "verdict", t.dim)
	right(c, driftEnd, l.stage, "drift", t.dim)
	c.Text(c.Text(min(courtX+1, l.width-16), l.stage, t.smallBall[0], t.ball), l.stage, " ball ( ) ghost", t.dim)
	if l.width >= 80 {
		right(c, l.width, l.stage, fmt.Sprintf("rate %d/s", m.Settings.Rate), t.dim)
	}

	for i, lane := range m.Lanes {
		top, height := v.laneRows(m, i)
		r := lane.Reading
		v.verdicts = append(v.verdicts, r.Verdict)

		v.drawTab(0, top, i, lane.Name, lane.Name == m.subject().Name)
		text, color := v.verdict(&r)
		c.Text(verdictX, top, text, color)
		right(c, driftEnd, top, signed(r.Drift), style{})
		if height > 2 {
			c.Text(2, top+2, fmt.Sprintf("%.0f fps", r.FPS), t.dim)
			c.Text(verdictX, top+2, fmt.Sprintf("error %.2f", r.Deviation), t.dim)
			right(c, driftEnd, top+2, fmt.Sprintf("%d lost", r.DroppedSteps), t.dim)
		}
		c.Fill(courtX, top+height-1, l.width-courtX, t.floor, t.dim)
	}
}

// drawLaneBalls shows each ball from the side.
func (v *View) drawLaneBalls(m *Model) {
	c, t := &v.picture, &v.theme
	for i, lane := range m.Lanes {
		top, height := v.laneRows(m, i)
		place := func(p world.Point) (x, y int) {
			const reach = world.Orbit * math.Sqrt2 * 1.15
			across := max(0, min((p.X-p.Y+reach)/(2*reach), 0.999))
			up := min(p.Z/world.Hop, 0.999)
			return courtX + 1 + int(across*float64(v.layout.width-courtX-2)), top + height - 1 - int(up*up*float64(height))
		}
		x, y := place(lane.Ghost)
		c.Text(x-1, y, "( )", t.ghost)
		x, y = place(lane.Pose.Ball)
		for _, glyph := range t.smallBall[0] {
			c.Set(x, y, glyph, v.ballStyle(i))
		}
	}
}

// verdict puts a reading in a few words.
func (v *View) verdict(r *lab.Reading) (string, style) {
	t := &v.theme
	switch r.Verdict {
	case lab.Spiralling:
		return "spiral of death", t.bad
	case lab.Crawling:
		return fmt.Sprintf("slow motion, %.2fx", r.Speed), t.warn
	case lab.Racing:
		return fmt.Sprintf("racing, %.1fx", r.Speed), t.bad
	case lab.Astray:
		return "off the path", t.bad
	case lab.Approximate:
		return "near, not repeatable", t.warn
	case lab.Shifted:
		if r.Drift > 0 {
			return "on the path, early", t.warn
		}
		return "on the path, late", t.warn
	case lab.Beating:
		return "on time, but beating", t.warn
	default:
		return "on time, on the path", t.good
	}
}
