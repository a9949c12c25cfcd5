package view

import (
	"regexp"
	"testing"
	"time"
)

func TestTheAccumulatorIsNeverShownBelowZero(t *testing.T) {
	ahead := 0
	for _, before := range []string{"l 6 m m m", "l 6 m m m m", "l 6 m m m m m", "l 0 0 0 0", "l 0 0 0 0 0"} {
		for _, change := range []string{". +", ". 5", "z 4", "z -", "space 5 v ."} {
			s := after(t, nil, before+" "+change, 20*time.Millisecond)
			if s.Scene.Reading.Owed+s.Scene.Reading.Lead < -time.Millisecond/10 {
				ahead++
			}
			expect(t, s, standard, "!acc -")
		}
	}
	if ahead == 0 {
		t.Error("no case left the game ahead")
	}
}

func TestOneOfAThingIsNotPlural(t *testing.T) {
	wrong := regexp.MustCompile(`(^|[^\d./])1 (step|update|key|tap|frame)s\b`)
	for _, keys := range []string{"", "x ,", "c", "/ +"} {
		picture := text(New(fullColor).Draw(after(t, nil, "- - - - - - "+keys, time.Second), large))
		if wrong.MatchString(picture) {
			t.Error(picture)
		}
	}
}
