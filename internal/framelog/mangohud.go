package framelog

// MangoHud writes frametime in ms, or in microseconds in old versions, with fps
// beside it. Unless log_interval is 0, a row is a sample, not a frame.

func isMangoHud(t *table) bool {
	return t.has("fps") && (t.has("cpuload") || t.has("elapsed") && t.index("fps") == 0)
}

func readMangoHud(t *table) error {
	if err := t.decideUnit(); err != nil {
		return err
	}
	t.describe("a MangoHud log", t.timeColumn().text)
	if t.framesPerRow(t.index("elapsed"), 2) > sampledFrom {
		t.log.Sampled = true
		t.warn("this MangoHud log holds samples, not every frame, so stalls may be missing; record with log_interval=0")
	}
	return t.each(t.addRow)
}
