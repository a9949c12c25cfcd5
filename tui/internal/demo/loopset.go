package demo

import (
	"cmp"
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
)

// A loopSet is the loops that a demo runs. The scene's runs on the demo's clock. Any that are
// shown side by side run on virtual clocks, and keep pace with it through pauses and steps.
type loopSet struct {
	settings Settings
	terrain  *mapgrid.Map
	listing  listing // of the chosen loop

	scene      *monitor
	compared   []*monitor
	comparison *sim.Comparison // runs those

	// lastLong is the last long frame's time.
	lastLong time.Duration
	// blendChosen is set from a change of interpolation until the next change of loop.
	blendChosen bool
}

func newLoopSet(s Settings, terrain *mapgrid.Map, clock engine.Clock, observer sim.Observer) (*loopSet, error) {
	l := &loopSet{settings: s, terrain: terrain, comparison: &sim.Comparison{}, lastLong: sampleFrame}
	runner, err := sim.NewRunner(world.New(terrain), l.sceneSettings(), clock, observer)
	if err != nil {
		return nil, err
	}
	l.scene = l.watch(runner, s.InUse(), runner.Ghost)
	l.restartScene()
	l.configure(s)
	return l, nil
}

func (l *loopSet) watch(runner *sim.Runner, config loops.Config, ghost func() world.Point) *monitor {
	m := &monitor{runner: runner, config: config, ghost: ghost}
	runner.OnFrame = func(f *sim.Frame) { l.lastLong = cmp.Or(m.noteFrame(f), l.lastLong) }
	return m
}

// sceneSettings spares the scene the load while other loops are on show, so that it
// can be their clock.
func (l *loopSet) sceneSettings() sim.Settings {
	s := l.settings.running(l.settings.InUse())
	if l.settings.SideBySide() {
		s.Load = sim.None
		s.StepCost = 0
		s.Trace = nil
	}
	return s
}

// configure changes the settings of all the loops, and which there are.
func (l *loopSet) configure(s Settings) {
	old := l.settings
	l.settings = s
	was, is := old.InUse(), s.InUse()
	l.listing = is.Listing(s.FPS, !s.NoVsync)

	must(l.scene.runner.Configure(l.sceneSettings()))
	l.scene.change(is)
	l.configureCompared(&old, s.Compare || spendsTimeAnew(was, is))
	switch {
	case s.Experiment != old.Experiment:
		l.restartScene()
	case is != was || s.Machine != old.Machine || s.SideBySide() != old.SideBySide():
		l.startTimeline(l.scene, spendsTimeAnew(was, is) && !s.SideBySide())
	}
	newBlend := is.Interpolate != was.Interpolate || is.Extrapolate != was.Extrapolate
	l.blendChosen = (l.blendChosen || newBlend && is.Loop.Accumulates) && is.Loop == was.Loop
}

// spendsTimeAnew reports whether a change of settings is one that a long frame would show.
func spendsTimeAnew(from, to loops.Config) bool {
	from.FrameInput = to.FrameInput
	from.Interpolate = to.Interpolate
	return !from.StepsAlike(to)
}

func (l *loopSet) configureCompared(old *Settings, preview bool) {
	s := &l.settings
	wanted := s.compared()
	restart := s.Load != old.Load || s.StepCost != old.StepCost || s.Seed != old.Seed || s.Experiment != old.Experiment
	keepsScore := func(config loops.Config, m *monitor) bool { return config.KeepsScore(m.config) }
	if !slices.EqualFunc(wanted, l.compared, keepsScore) {
		l.compare(wanted)
		restart = true
	}
	// The timelines all start over together, so that they show the same frames.
	changed := !slices.Equal(wanted, old.compared()) || s.Machine != old.Machine
	for i, m := range l.compared {
		must(m.runner.Configure(s.running(wanted[i])))
		m.change(wanted[i])
		if changed && !restart {
			l.startTimeline(m, preview)
		}
	}
	if restart {
		l.restartCompared(preview)
	}
}

// compare replaces the loops that are shown side by side.
func (l *loopSet) compare(configs []loops.Config) {
	var settings []sim.Settings
	for _, config := range configs {
		settings = append(settings, l.settings.running(config))
	}
	var err error
	l.comparison, err = sim.NewComparison(l.terrain, settings)
	must(err)
	l.compared = nil
	for i, r := range l.comparison.Runners {
		l.compared = append(l.compared, l.watch(r.Runner, configs[i], r.Ghost))
	}
}

func (l *loopSet) reset() {
	l.scene.runner.Reset()
	l.restartScene()
	l.restartCompared(l.settings.Compare)
}

// restartScene follows a reset of the scene's runner.
func (l *loopSet) restartScene() {
	l.scene.forget()
	l.blendChosen = false
	l.startTimeline(l.scene, false)
}

func (l *loopSet) restartCompared(preview bool) {
	l.comparison.Reset()
	for _, m := range l.compared {
		m.forget()
		l.startTimeline(m, preview)
	}
}

// startTimeline is for a loop whose earlier frames, if any, were those of other settings.
// With preview set, the timeline opens on what the loop would do with a long frame.
func (l *loopSet) startTimeline(m *monitor, preview bool) {
	m.timeline.start(new(m.runner.Current()))
	if !preview || !l.settings.isHealthy() {
		return
	}
	would, judders := previewOf(m.config, l.settings.TickTime(), l.lastLong)
	if !judders || l.settings.Compare { // or else its own frames have more to show
		m.timeline.hold(would, m.runner.Last())
	}
}

// releaseTimelines is for a step, which is to be seen at once.
func (l *loopSet) releaseTimelines() {
	l.scene.timeline.release()
	for _, m := range l.compared {
		m.timeline.release()
	}
}

// followScene brings the other loops level with the scene, after its render.
func (l *loopSet) followScene() { l.comparison.Follow(l.scene.runner) }

func (l *loopSet) send(move world.Move) {
	l.scene.runner.Send(move)
	for _, m := range l.compared {
		m.runner.Send(move)
	}
}

func (l *loopSet) hitch() {
	l.comparison.Hitch()
	if len(l.compared) == 0 {
		l.scene.runner.Hitch()
	}
}

// err returns what has stopped the user's Lua loop, wherever it runs.
func (l *loopSet) err() error {
	err := l.scene.runner.Err()
	for _, m := range l.compared {
		err = cmp.Or(err, m.runner.Err())
	}
	return err
}

// fill gives a snapshot the state of each loop, and the chosen one's code.
func (l *loopSet) fill(s *Snapshot, at phase) {
	l.fillScene(&s.Scene, s.Now, at)
	if len(s.Compared) != len(l.compared) {
		s.Compared = make([]LoopState, len(l.compared))
	}
	chosen := l.scene
	for i, m := range l.compared {
		m.fillFigures(&s.Compared[i], l.viewing(s.Now))
		m.fillPicture(&s.Compared[i])
		if m.config.Loop == l.settings.Loop { // the last such, since the pinned one may be too
			s.Chosen = i
			chosen = m
			at = rendered // only the scene's frames are taken apart
		}
	}
	chosen.fillCode(s, l.listing, at, l.scene.runner.Loop.Paused())
}

// fillScene keeps the last picture, unless the frame has been rendered.
func (l *loopSet) fillScene(state *LoopState, now time.Duration, at phase) {
	l.scene.fillFigures(state, l.viewing(now))
	if at == rendered {
		l.scene.fillPicture(state)
	}
	state.Updated = nil
	loop := l.scene.runner.Loop
	if at == updated || loop.Paused() && loop.InFrame() && loop.Stats().Last.Updates > 0 {
		state.Updated = new(l.scene.runner.World().Pose(1).Ball)
	}
}

func (l *loopSet) viewing(now time.Duration) viewing {
	return viewing{Settings: &l.settings, now: now, stepped: l.scene.runner.Loop.Paused(), blendChosen: l.blendChosen}
}
