package engine_test

import (
	"flag"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/isotick/isotick/engine"
)

const ms = time.Millisecond

func TestMain(m *testing.M) {
	// A fixed seed by default; -rapid.seed=0 explores.
	err := flag.Set("rapid.seed", "1")
	if err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m)
}

func newStepper(t testing.TB, cfg engine.Config) *engine.Stepper {
	t.Helper()
	s, err := engine.NewStepper(cfg)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// frame runs one frame and returns how many updates it had.
func frame(s *engine.Stepper, dt time.Duration) (updates int) {
	for range s.Frame(dt) {
		updates++
	}
	return updates
}

// probe is a game that notes what the loop does to it.
type probe struct {
	events           []int
	updates, renders int
	onUpdate         func()
}

func (p *probe) Update(_ engine.Step, events []int) {
	p.updates++
	p.events = append(p.events, events...)
	if p.onUpdate != nil {
		p.onUpdate()
	}
}

func (p *probe) Render(float64) { p.renders++ }

func newLoop(t testing.TB, cfg engine.Config) (*engine.Loop[int], *probe) {
	t.Helper()
	game := &probe{}
	loop, err := engine.New(game, cfg)
	if err != nil {
		t.Fatal(err)
	}
	return loop, game
}

// configurable is a Loop or a Stepper.
type configurable interface{ Configure(engine.Config) error }

func configure(t testing.TB, c configurable, cfg engine.Config) {
	t.Helper()
	err := c.Configure(cfg)
	if err != nil {
		t.Fatal(err)
	}
}
