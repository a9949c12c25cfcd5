package demo

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
)

// lookahead is how long a careful player wants a road to stay clear.
const lookahead = 700 * ms

// isClear reports whether no car will come to a tile for a while, going by a picture.
func isClear(state *LoopState, tile world.Point) bool {
	for i := range world.Roads {
		road := &world.Roads[i]
		for ahead := 0.0; road.Y == tile.Y && ahead < 3*lookahead.Seconds(); ahead += 0.1 {
			driven := state.Pose.Ball.X + ahead
			if math.Abs(road.Car(road.Nearest(tile.X, driven), driven)-tile.X) < world.HitReach {
				return false
			}
		}
	}
	return true
}

// tryToHop looks at the next tile, and hops if it is clear. The key takes some time to arrive.
func (b *bench) tryToHop(delay time.Duration) {
	state := b.shown.Subject()
	next := state.Stage.Point(state.Pose.Cursor)
	next.Y--
	if state.Pose.Player.Rest == 0 && len(state.Queue) == 0 && isClear(state, next) {
		b.RunFor(delay)
		b.Press("up")
	}
	b.RunFor(50 * ms)
}

func crossing(t *testing.T, keys string) *bench {
	t.Helper()
	b := start(t, Options{}, "experiment crossing")
	b.RunFor(time.Second)
	b.press(keys)
	return b
}

// carSpeed returns how many tiles the cars are seen to move in a second, and the most between two pictures.
func (b *bench) carSpeed(span time.Duration) (speed, leap float64) {
	from, began := b.shown.Scene.Pose.Ball.X, b.shown.Now
	last := from
	b.Driver.Show = func(s *Snapshot) {
		leap = max(leap, s.Scene.Pose.Ball.X-last)
		last = s.Scene.Pose.Ball.X
	}
	b.RunFor(span)
	return (last - from) / (b.shown.Now - began).Seconds(), leap
}

func near(got, want float64) bool { return math.Abs(got/want-1) < 0.05 }

func TestSomeoneWhoLooksFirstGetsAcrossEvenOverASlowLink(t *testing.T) {
	const reaction, roundTrip = 200 * ms, 100 * ms
	for _, delay := range []time.Duration{reaction, reaction + roundTrip} {
		b := crossing(t, "")
		for b.Now() < 3*time.Minute {
			b.tryToHop(delay)
		}
		if p := b.shown.Scene.Pose.Player; p.Crossed < 40 || p.Hit > 0 {
			t.Errorf("with keys %v late: %+v", delay, p)
		}
	}
}

func TestSomeoneWhoNeverLooksIsOftenHitAndTheVerdictDoesNotCare(t *testing.T) {
	b := crossing(t, "")
	for range 500 {
		b.Press("up")
		b.RunFor(230 * ms)
	}
	state := &b.shown.Scene
	if p := state.Pose.Player; p.Hit < p.Crossed/2 || p.Crossed == 0 || state.Reading.Verdict != sim.Steady || state.Score != (world.Score{}) {
		t.Errorf("%+v, with the verdict %v and %+v", p, state.Reading.Verdict, state.Score)
	}
}

func TestWithoutAClockTheCarsRaceOrCrawlAndFiveCuresThatAtOnce(t *testing.T) {
	usual, _ := crossing(t, "").carSpeed(time.Second)
	for keys, times := range map[string]float64{"1 v": 1000.0 / 60, "1 l l": 1.0 / 3} {
		b := crossing(t, keys)
		if speed, _ := b.carSpeed(2 * time.Second); !near(speed, times*usual) {
			t.Errorf("after %q they do %.1f tiles a second, against %.1f", keys, speed, usual)
		}
		b.press("5")
		if speed, _ := b.carSpeed(time.Second / 2); !near(speed, usual) || b.shown.News != curedNews {
			t.Errorf("after %q and 5 they do %.1f, and the news is %q", keys, speed, b.shown.News)
		}
	}
}

func TestWithNoQueueMostHopsAreLost(t *testing.T) {
	for keys, lost := range map[string]bool{"5 v u": true, "5 v": false} {
		b := crossing(t, keys)
		for range 7 {
			b.Press("left")
			b.RunFor(103 * ms)
		}
		state := &b.shown.Scene
		hops := -state.Stage.Point(state.Pose.Cursor).X
		if (hops < 3) != lost || state.Reading.Presses.Lost != 7-int(hops) {
			t.Errorf("after %q, 7 presses made %v hops: %+v", keys, hops, state.Reading.Presses)
		}
	}
}

func TestAtEightStepsASecondHopsComeLateAndTheCarsJerk(t *testing.T) {
	longestWait := func(b *bench) (longest time.Duration) {
		for i := range 20 {
			from, pressed := b.shown.Scene.Pose.Cursor, b.Now()
			b.Press([]string{"left", "right"}[i%2])
			for b.shown.Scene.Pose.Cursor == from {
				b.RunFor(ms)
			}
			longest = max(longest, b.shown.Now-pressed)
		}
		return longest
	}
	if usual, slow := longestWait(crossing(t, "")), longestWait(crossing(t, "- - -")); usual > 20*ms || slow < 100*ms {
		t.Errorf("a hop waits up to %v, and at 8 steps a second %v", usual, slow)
	}
	_, gliding := crossing(t, "- - - k k").carSpeed(time.Second)
	_, jerking := crossing(t, "- - - i k k").carSpeed(time.Second)
	if jerking < 7*gliding {
		t.Errorf("they move up to %.2f tiles a picture, and %.2f with i off", gliding, jerking)
	}
}

func TestWithTheCapTheCarsLeapLessThanHalfAsFar(t *testing.T) {
	leaps := map[string]float64{}
	for _, loop := range []string{"4", "5"} {
		b := crossing(t, loop)
		b.Press("h")
		_, leaps[loop] = b.carSpeed(time.Second)
		if want := fmt.Sprintf("%.1f tiles", leaps[loop]); !strings.Contains(b.shown.News, want) {
			t.Errorf("%s: %q, want %s", loop, b.shown.News, want)
		}
	}
	if leaps["5"] < visibleLeap || leaps["5"] > leaps["4"]/2 {
		t.Error(leaps)
	}
}

func TestWithNoCapTheHeavyLoadFreezesTheGame(t *testing.T) {
	for loop, freezes := range map[string]bool{"4": true, "5": false} {
		b := crossing(t, loop+" l l l l")
		b.RunFor(20 * time.Second)
		if r := &b.shown.Scene.Reading; (r.Last.Dt > 2*time.Second) != freezes || (r.Verdict == sim.Spiralling) != freezes {
			t.Errorf("%s: frames take %v", loop, r.Last.Dt)
		}
	}
}

// standInTheRoad waits for a gap, hops, and lets the next car come within some tiles.
func (b *bench) standInTheRoad(within float64) {
	road := &world.Roads[0]
	for b.shown.Scene.Stage.Point(b.shown.Scene.Pose.Cursor).Y != road.Y {
		b.tryToHop(0)
	}
	for ; ; b.RunFor(10 * ms) {
		driven := b.shown.Scene.Pose.Ball.X
		if x := road.Car(road.Nearest(0, driven), driven); x < 0 && x > -within {
			return
		}
	}
}

func TestAHitNamesTheLoopOnlyWhereTheRecordsShowItsPart(t *testing.T) {
	for _, c := range []struct{ before, then, want string }{
		{"", "", "Wait for a gap"},
		{"4", "h", "that car moved 0.8 tiles between two pictures"},
		{"v", "u up", "your hop was lost"},
		{"v", "u", "Wait for a gap"},
	} {
		b := crossing(t, c.before)
		b.standInTheRoad(1.3)
		for key := range strings.FieldsSeq(c.then) {
			b.Press(key)
		}
		b.RunFor(600 * ms)
		if state := &b.shown.Scene; state.Pose.Player.Hit != 1 || !state.Crossing.Ended || !strings.Contains(b.shown.News, c.want) {
			t.Errorf("after %q and %q: %q, %+v", c.before, c.then, b.shown.News, state.Pose.Player)
		}
		b.RunFor(time.Second)
		if state := &b.shown.Scene; state.Pose.Cursor != state.Stage.Map.Start() || state.Crossing.Ended {
			t.Errorf("after %q and %q, the next try has not begun", c.before, c.then)
		}
	}
}

func TestTheGameCanBeWonUnderEveryLoopAndItsScoreOutlastsAChange(t *testing.T) {
	b := start(t, withLoop(t, "my.lua", accumulatorInLua), "experiment crossing")
	for i, key := range strings.Fields("1 2 3 4 5 6 7 0 0 0 0 0 0 z") {
		b.press(key)
		for end := b.Now() + 5*time.Minute; b.shown.Scene.Pose.Player.Crossed == i && b.Now() < end; {
			b.tryToHop(0)
		}
		if p := b.shown.Scene.Pose.Player; p.Crossed != i+1 || p.Hit > 0 {
			t.Fatalf("under %s: %+v", b.settings.Loop.Name(), p)
		}
	}
}

func TestBothSidesOfASplitGetTheSameKeys(t *testing.T) {
	b := crossing(t, "/ 4")
	for b.Now() < 20*time.Second {
		b.tryToHop(0)
	}
	if left, right := b.shown.Compared[0].Pose.Player, b.shown.Compared[1].Pose.Player; left != right || left.Crossed == 0 {
		t.Errorf("%+v and %+v", left, right)
	}
}

func TestOnlyATerminalWithNothingElseAskedOpensOnTheCrossing(t *testing.T) {
	chosen := DefaultSettings()
	chosen.pickExperiment(chosen.Experiment)
	for want, all := range map[string][]Options{
		"crossing": {{Settings: DefaultSettings()}},
		"ball": {
			{Settings: chosen},
			{Settings: DefaultSettings(), Map: &mapgrid.Map{}},
			{Settings: DefaultSettings(), Script: readScript(t, "wait 1s")},
		},
	} {
		for _, opts := range all {
			if got := opts.Live().Settings.Experiment.Name(); got != want {
				t.Errorf("%+v opens on %s", opts, got)
			}
		}
	}
}
