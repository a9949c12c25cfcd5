package demo

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/internal/framelog"
)

// followGuide presses the first key that the guide names, for as long as it names any. It returns those keys.
func (b *bench) followGuide(readingTime time.Duration) (pressed []string) {
	b.t.Helper()
	for b.RunFor(readingTime); b.shown.Guide != nil && b.shown.Guide.Next != ""; {
		if len(pressed) > 150 || b.Now() > 20*time.Minute {
			b.t.Fatalf("after %q it still says %q", pressed, b.shown.Guide.Next)
		}
		_, advice := SplitNote(b.shown.Guide.Next)
		_, after, _ := strings.Cut(strings.ToLower(advice), "press ")
		key, _, _ := strings.Cut(after, " ")
		if key == "up" && b.shown.Guide.Steps[0].IsNext {
			b.tryToHop(0)
			continue
		}
		if key != "" {
			b.Press(key)
			pressed = append(pressed, key)
		}
		b.RunFor(readingTime)
	}
	return pressed
}

func withTour(t *testing.T, opts Options) Options {
	opts.Tour = readScript(t, "say The tour\nwait 1m")
	return opts
}

func TestFromTheFirstScreenTheGuideTakesUnderThreeMinutes(t *testing.T) {
	b := start(t, withTour(t, Options{Settings: DefaultSettings()}.Live()))
	got := strings.Join(slices.Compact(b.followGuide(6*time.Second+7*ms)), " ")
	if want := "h 4 h l 5 1 l v 5 u up u v e 2 l c t"; got != want || b.Now() > 3*time.Minute {
		t.Errorf("it asks for %q in %v, want %q", got, b.Now(), want)
	}
}

func TestTheGuideReachesItsEndFromAnySettings(t *testing.T) {
	flags := []string{
		"strategy fixed", "strategy variable", "strategy semifixed", "strategy accumulator", "strategy smooth",
		"engine unity", "engine phaser", "engine love", "rate 1", "rate 8", "rate 1000", "cap 1", "backlog carry",
		"vsync off", "fps 3", "fps 144", "fps 1000", "interpolate off", "extrapolate on", "input frame",
		"load jitter", "load slow", "load spikes", "load heavy", "step-cost 2ms", "step-cost 30ms",
		"view compare", "split on", "versus fixed", "slow-motion on", "experiment wall", "experiment taps", "experiment crossing",
	}
	trace, err := framelog.Read("log", strings.NewReader("16\n40\n"), framelog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	keys := strings.Fields("space h , left right right down up e 0 - + u v l / c r")
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 0))
		opts := Options{Settings: DefaultSettings()}
		switch seed % 15 {
		case 0:
			opts.Settings.Trace = trace
		case 1:
			opts = withLoop(t, "my.lua", accumulatorInLua)
		case 2:
			opts = withLoop(t, "my.lua", "function frame(dt) render() end")
		}
		var given, pressed []string
		for range rng.IntN(5) {
			given = append(given, flags[rng.IntN(len(flags))])
			pressed = append(pressed, keys[rng.IntN(len(keys))])
		}
		t.Run(fmt.Sprint(seed, given, pressed), func(t *testing.T) {
			b := start(t, withTour(t, opts.Live()), given...)
			b.press(strings.Join(pressed, " "))
			b.followGuide(1507 * ms)
			b.RunFor(5 * time.Second)
			b.press("esc")
			b.followGuide(1507 * ms) // the tour has set aside any cost that ruled steps out
			guide := b.shown.Guide
			if guide.Next != "" || len(guide.Steps) < 6 || slices.ContainsFunc(guide.Steps, func(s GuideStep) bool { return !s.Done }) {
				t.Errorf("%+v", guide)
			}
		})
	}
}

func TestAStepIsTickedHoweverTheDemoGotThere(t *testing.T) {
	b := start(t, Options{Script: readScript(t, "set view compare\nwait 1s\nset view scene\nkey 1 v\nwait 1s")})
	if b.shown.Guide != nil {
		t.Error("a script has a guide")
	}
	b.RunFor(3 * time.Second)
	var done []string
	for _, step := range b.shown.Guide.Steps {
		if step.Done {
			done = append(done, step.Keys)
		}
	}
	if !slices.Equal(done, []string{"1 v", "c", "t"}) || !strings.Contains(b.shown.Guide.Next, "press 5") {
		t.Errorf("%+v", b.shown.Guide)
	}
}

func TestEachThingToDoFitsOneRowOfTheNarrowestWindow(t *testing.T) {
	const room = 60 - len("  ") - len("  ") // less the margins, and the edges of a key's chip
	for _, step := range steps {
		for _, need := range append(step.needs, commonNeeds...) {
			if len(need.ask) > room {
				t.Errorf("%q has %d columns", need.ask, len(need.ask))
			}
		}
	}
}
