package view

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/demo"
)

func TestWaitingKeysShowWheneverTheyWaitLongEnough(t *testing.T) {
	const chips = "queue  right   right   down "
	for _, before := range []string{"space", "space x", "space /", "space u", "space h z space", "- - - - - - r"} {
		expect(t, after(t, nil, before+" d d s", 0), standard, chips)
	}
	expect(t, after(t, nil, "space d d s", 0), smallest, chips)
	expect(t, after(t, nil, "d d s", 0), standard, "!queue")
}

func TestTheFirstUpdateTakesEveryKeyAndTheNextNone(t *testing.T) {
	const paused = "x space d d s h ,"
	expect(t, after(t, nil, paused, 0), standard, "queue  right", "0 of 6", "!took")
	expect(t, after(t, nil, paused+" ,", 0), standard, "!right", "16.7 ms, took 3 keys", "Update 1 of 6 took 3 keys", "cursor 1,1")
	expect(t, after(t, nil, paused+" , ,", 0), standard, "!took", "Update 2 of 6 has run")
	expect(t, after(t, nil, paused+" .", 0), standard, "cursor 2,2")
}

func TestTheChipsFitAndCountEveryMove(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		moves := make([]world.Move, 1+rng.IntN(1+rng.IntN(100)*rng.IntN(100)))
		for i := range moves {
			moves[i] = moves[max(0, i-1)]
			if rng.IntN(4) == 0 {
				moves[i] = world.Move(rng.IntN(4))
			}
		}
		width := 9 + rng.IntN(70)
		chips := queueChips(moves, width)
		count := 0
		for _, chip := range chips {
			n, _ := strconv.Atoi(chip[strings.IndexAny(chip, "x+")+1:])
			count += max(n, 1)
			width -= len(padded(chip)) + 1
		}
		if count != len(moves) || width < 0 {
			t.Fatalf("%q for %d moves, with %d columns left", chips, len(moves), width)
		}
	}
}

func TestTheScreenCountsLostAndRepeatedPresses(t *testing.T) {
	const presses = " d a d a d a d a d a d a d a d a"
	s := after(t, nil, "u - - -"+presses, time.Second)
	if p := s.Scene.Reading.Presses; p.Count != 16 || p.Lost < 12 || p.Repeated > 0 {
		t.Errorf("%+v", p)
	}
	expect(t, s, standard, strconv.Itoa(s.Scene.Reading.Presses.Lost)+" of 16 key presses lost")
	expect(t, after(t, nil, "u l l h r d", time.Second), standard, "1 of 1 key presses repeated")
	expect(t, after(t, nil, "- - -"+presses, time.Second), standard, "!presses", "cursor 1,1")
}

func TestAFollowerIsNeverToldToPressThePresentersKeys(t *testing.T) {
	follower := demo.NewFollower(demo.Options{Settings: demo.DefaultSettings()}, nil)
	for _, keys := range append(allKeys(t), "", "2 h", "4 l l l l", "taps u v", "wall - - -", "space d", "space , ,") {
		s := follower.See(after(t, nil, keys, 4*time.Second))
		expectNoMatch(t, s, standard, "Press|press  |then  ")
	}
	expect(t, follower.See(after(t, nil, "2 h", 4*time.Second)), standard, "bent its course")
}

func TestACaptionStandsUnderTheTabs(t *testing.T) {
	s := after(t, nil, "x", time.Second)
	s.Caption = "Look here."
	for _, s.Chapter = range []string{"1/1", ""} {
		rows := strings.Split(text(New(fullColor).Draw(s, standard)), "\n")
		if !strings.Contains(rows[1], s.Caption) {
			t.Errorf("in chapter %q:\n%s", s.Chapter, strings.Join(rows, "\n"))
		}
	}
	expect(t, s, standard, "The loop's own code", "5 catchup")
}
