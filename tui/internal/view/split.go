package view

// lanePanel returns the place of one side of a split screen.
func (v *View) lanePanel(i int) panel {
	all := v.layout.stage
	all.cutTop(1) // for the heading
	width := (all.width + 1) / 2
	area := box{all.x + i*width, all.y, width - 1, all.height}

	p := panel{timeline: v.layout.timeline}
	p.head = area.cutTop(min(1, area.height))
	p.timeline.width = (p.timeline.width - 1) / 2
	p.timeline.x = i * (p.timeline.width + 1)
	p.verdict = area.cutTop(min(1, area.height)).inset(1, 0)
	p.stage = area
	v.cutPlot(&p)
	return p
}

// drawSplitHeading names the experiment, and the settings that the sides share.
func (v *View) drawSplitHeading() {
	row := v.layout.stage.inset(1, 0)
	if row.x+len(v.how.title) < v.drawChips(row) {
		v.backdrop.Text(row.x, row.y, v.how.title, style{Attr: bold})
	}
}

// drawChips draws what is unusual at the right end of a row, and returns where that starts.
func (v *View) drawChips(row box) int {
	end := row.right()
	if v.clockWidth > 0 && row.y == v.layout.stage.y {
		end -= v.clockWidth + 1
	}
	for _, chip := range v.chips() {
		if len(padded(chip)) < end-row.x {
			end = writeLeftOf(&v.backdrop, end, row.y, padded(chip), v.theme.badge) - 1
		}
	}
	return end
}

func (v *View) drawLane(i int, p panel) {
	c, t, run := &v.backdrop, v.theme, v.run(i)
	if p.head.height == 0 {
		return
	}
	fill(c, p.head, t.bar)
	with := style{Attr: bold}
	if i == v.snap.Chosen {
		with = t.chosen
	}
	x := write(c, p.head.x, p.head.y, padded(clip(run.Loop.Name(), longestName)), with)
	for _, chip := range laneChips(run.Lane, v.run(1-i).Lane) {
		if x+1+len(chip) <= p.head.right() {
			x = write(c, x+1, p.head.y, chip, t.warn) + 1
		}
	}
	for y := p.head.bottom(); y < v.layout.stage.bottom() && i > 0; y++ {
		c.Set(p.head.x-1, y, t.box[1], t.dim)
	}
	if p.verdict.height > 0 {
		texts, with := v.verdict(run)
		write(c, p.verdict.x, p.verdict.y, firstThatFits(p.verdict.width, texts...), with)
	}
}
