package catalog_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/catalog"
)

func plainASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

func TestEveryBuiltInStrategyIsDescribed(t *testing.T) {
	for i, strategy := range engine.Strategies() {
		if catalog.Of(strategy) != catalog.Strategies()[i] {
			t.Errorf("%s is not number %d of the catalog", strategy.Name(), i+1)
		}
	}
}

func TestDescriptorsAreComplete(t *testing.T) {
	for _, loop := range allLoops() {
		if loop.Note == "" || len(loop.Note) > 80 || !plainASCII(loop.Note) {
			t.Errorf("%s: note %q", loop.Name(), loop.Note)
		}
		if catalog.Of(loop.With(true)) != loop {
			t.Errorf("%s: its name finds another loop", loop.Name())
		}
		if (loop.Engine != nil) != slices.Contains(catalog.Engines(), loop) {
			t.Errorf("%s is in the wrong table", loop.Name())
		}
	}
}

func TestTheDocsNameEachEnginesSettings(t *testing.T) {
	page := strings.ReplaceAll(read(t, "../../docs/engines.md"), "`", "")
	for _, loop := range catalog.Engines() {
		e := loop.Engine
		limit := ""
		if e.Raised != nil {
			_, limit = e.Raised(1, false)
		}
		for _, text := range []string{loop.Name(), e.RateSetting, e.CapSetting, e.InterpolationSetting, e.SmoothingSetting, e.Alpha, limit} {
			if !strings.Contains(page, text) {
				t.Errorf("%s: no word of %q", loop.Name(), text)
			}
		}
	}
}

// renamed is a program's own strategy, which takes the name of another.
type renamed struct{ engine.Strategy }

func (renamed) Name() string { return "fixed" }

func (r renamed) Start(owed time.Duration) engine.Strategy {
	stateful, ok := r.Strategy.(engine.Stateful)
	if ok {
		return stateful.Start(owed)
	}
	return r.Strategy
}

func flagsOf(loop *catalog.Loop) [5]bool {
	return [...]bool{loop.Accumulates, loop.Capped, loop.Repeatable, loop.KeepsSpeed, loop.CanSpiral}
}

func TestALoopIsKnownByWhatItDoesAndNotByItsName(t *testing.T) {
	for _, loop := range allLoops() {
		for _, interpolate := range []bool{false, true} {
			seen := catalog.Of(renamed{loop.With(interpolate)})
			if !seen.Own || flagsOf(seen) != flagsOf(loop) {
				t.Errorf("%s is %v, but claims %v", loop.Name(), flagsOf(seen), flagsOf(loop))
			}
		}
	}
}
