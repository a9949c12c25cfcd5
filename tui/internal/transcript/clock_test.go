package transcript

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/tui/internal/demo"
)

// liveClock ticks a little late, and now and then misses a tick, as a healthy machine does.
type liveClock struct {
	engine.VirtualClock
	rng         *rand.Rand
	missesTicks bool
}

func (c *liveClock) Tick(hz int, wake <-chan struct{}) bool {
	ticked := c.VirtualClock.Tick(hz, wake)
	late := time.Duration(c.rng.Int64N(int64(2 * ms)))
	if c.rng.IntN(200) == 0 && c.missesTicks {
		late += 30 * ms
	}
	c.Sleep(late, nil)
	return ticked
}

// endings lists where each try ended, and where the car then was.
type endings []string

func (e *endings) note(s *demo.Snapshot) {
	p := s.Subject().Pose.Player
	ending := fmt.Sprintf("%d-%d at %v, car at %.3f", p.Crossed, p.Hit, p.Last.At, p.Last.CarX)
	if p.Crossed+p.Hit > 0 && (len(*e) == 0 || (*e)[len(*e)-1] != ending) {
		*e = append(*e, ending)
	}
}

func TestAGameReplaysToTheSameHitsAndTheSameScore(t *testing.T) {
	others := map[string][]string{
		"":      strings.Fields("space r 4 5 g x i"),
		"6":     strings.Fields("space r k"),
		"0":     strings.Fields("space r"),
		"- - -": strings.Fields("space r i"),
		"/ 4":   strings.Fields("r g"),
	}
	for opening, keys := range others {
		for seed := range uint64(8) {
			rng := rand.New(rand.NewPCG(seed, 0))
			opts := demo.Options{Settings: demo.DefaultSettings()}.Live()
			r := startOn(t, opts.Settings, &liveClock{rng: rng, missesTicks: opening != "/ 4"})
			var played, replayed endings
			record := r.Driver.Show
			r.Driver.Show = func(s *demo.Snapshot) {
				record(s)
				played.note(s)
			}
			r.perform("300ms " + opening + " 300ms r 300ms")
			for range 150 {
				r.perform("up " + time.Duration(rng.Int64N(int64(500*ms))+1).String())
				switch key := keys[rng.IntN(len(keys))]; {
				case rng.IntN(20) > 0:
				case key == "space":
					r.perform("space 777ms up 40ms space 50ms")
				default:
					r.RunFor(0) // a change of loop would drop what an unfinished frame owes
					r.perform(key + " 50ms")
				}
			}
			r.perform("2s")
			r.end(t)

			opts = demo.Options{Settings: demo.DefaultSettings(), Clock: &engine.VirtualClock{}, Script: read(t, r.text.String()), Unattended: true}
			d, err := demo.New(opts, demo.Driver{Show: replayed.note})
			if err != nil {
				t.Fatal(err)
			}
			d.Run(t.Context())
			if len(played) < 10 || !slices.Equal(played, replayed) {
				t.Fatalf("after %q, seed %d:\nplayed   %q\nreplayed %q", opening, seed, played, replayed)
			}
		}
	}
}
