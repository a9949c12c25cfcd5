package demo

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

// stall holds the machine up, as another program would.
func (b *bench) stall(span time.Duration) {
	b.opts.Clock.Sleep(span, nil)
	b.RunFor(50 * ms)
}

func lineOf(s *Snapshot) string { return cmp.Or(s.Stall, s.News, s.Note) }

func TestAStallThatNoKeyAskedForGivesTheLineBack(t *testing.T) {
	for _, keys := range []string{"", "2", "3", "4", "6", "0", "h", "1 v", "1 v 5", "v u up up up", "r", "g"} {
		for _, warning := range []string{"", "Recording stopped: broken pipe"} {
			b := crossing(t, keys)
			b.RunFor(2 * time.Second)
			if warning != "" {
				b.Notify(warning)
				b.RunFor(50 * ms)
			}
			before := lineOf(b.shown)
			b.stall(600 * ms)
			if keys != "1 v" && !strings.HasPrefix(b.shown.Stall, "A stall.") { // a loop with no clock does not leap
				t.Errorf("after %q, a stall gives %q", keys, lineOf(b.shown))
			}
			b.RunFor(readingTime)
			if got := lineOf(b.shown); got != before {
				t.Errorf("after %q, the line was %q and is now %q", keys, before, got)
			}
		}
	}
}

func TestAWarningCanBeReadHoweverOftenTheMachineStalls(t *testing.T) {
	const warning = "Recording stopped: broken pipe"
	random := rand.New(rand.NewPCG(1, 2))
	upTo := func(most time.Duration) time.Duration { return time.Duration(random.Int64N(int64(most))) }
	for range 40 {
		keys := []string{"2", "3", "4", "5", "6"}[random.IntN(5)] + []string{"", " l l l", " h"}[random.IntN(3)]
		b := crossing(t, keys)
		b.RunFor(upTo(time.Second))
		b.Notify(warning)

		var coveredAt, longest time.Duration = b.Now(), 0
		b.Driver.Show = func(s *Snapshot) {
			if lineOf(s) != warning {
				coveredAt = s.Now
			}
			longest = max(longest, s.Now-coveredAt)
		}
		for end := b.Now() + 3*readingTime; b.Now() < end; {
			b.stall(100*ms + upTo(300*ms))
			b.RunFor(upTo(time.Second))
		}
		if longest < readingTime-500*ms {
			t.Errorf("after %q, the warning stayed for %v at most", keys, longest)
		}
	}
}

func TestTheAnswerToHStays(t *testing.T) {
	for keys, want := range map[string]string{"h": "leapt just 0.3 tiles", "4 h": "15 updates ran unseen", "1 h": stallNote, "[ [ [ h": stallNote} {
		b := crossing(t, keys)
		b.RunFor(time.Minute)
		if got := lineOf(b.shown); !strings.Contains(got, want) {
			t.Errorf("after %q: %q, want %q", keys, got, want)
		}
	}
}

func TestThePresentersStallLeavesAFollowersOwnNote(t *testing.T) {
	b := crossing(t, "")
	follower := NewFollower(Options{}, nil)
	follower.Press("g", b.shown, nil)
	b.stall(600 * ms)
	if got := lineOf(follower.See(b.shown)); b.shown.Stall == "" || got != BlocksNote {
		t.Errorf("the presenter reads %q, and the follower %q", lineOf(b.shown), got)
	}
}
