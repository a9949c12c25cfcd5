package words

import (
	"slices"
	"testing"
	"time"
)

func TestTextIsMeasuredAndCutByWhatShows(t *testing.T) {
	for text, want := range map[string]string{"short": "short", "宝の島の地図": "宝の...", "👩‍🚀👩‍🚀👩‍🚀👩‍🚀👩‍🚀": "👩‍🚀👩‍🚀...", "e\u0301e\u0301e\u0301": "e\u0301e\u0301e\u0301"} {
		if got := Cut(text, 8); got != want {
			t.Errorf("Cut(%q) = %q", text, got)
		}
	}
	if got := Wrap("one two 宝の島の地図 unbreakable", 7); !slices.Equal(got, []string{"one two", "宝の島", "の地図", "unbreak", "able"}) {
		t.Errorf("wrapped as %q", got)
	}
}

func TestNoLineEndsInsideAFlagOrAPath(t *testing.T) {
	got := Wrap("set physics/common with --max-jump", 16)
	if !slices.Equal(got, []string{"set", "physics/common", "with --max-jump"}) {
		t.Errorf("%q", got)
	}
}

func TestTimesRoundIntoTheRightUnit(t *testing.T) {
	for d, want := range map[time.Duration]string{
		-time.Nanosecond:          "0 ms|0ms|0.00ms",
		time.Second / 60:          "16.7 ms|17ms|16.67ms",
		403 * time.Millisecond:    "403 ms|403ms|403.0ms",
		999600 * time.Microsecond: "1.0 s|1.0s|999.6ms",
		time.Hour:                 "3600.0 s|3600s|3600s",
	} {
		got := Time(d) + "|" + ShortTime(d) + "|" + ExactTime(d)
		if got != want {
			t.Errorf("%v: %s", d, got)
		}
	}
}

func TestATableGoesByWhatShows(t *testing.T) {
	got := Table([][]string{{"地図", "1"}, {"a", "100"}, {"b"}}, 2, true)
	if !slices.Equal(got, []string{"地図    1", "a     100", "b"}) {
		t.Errorf("%q", got)
	}
}
