package loops_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
)

func plainASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

func TestEveryBuiltInStrategyIsDescribed(t *testing.T) {
	for i, strategy := range engine.Strategies() {
		if loops.Of(strategy) != loops.Strategies()[i] {
			t.Errorf("%s is not number %d of the table", strategy.Name(), i+1)
		}
	}
}

func TestDescriptorsAreComplete(t *testing.T) {
	for _, loop := range allLoops() {
		if loop.Note == "" || len(loop.Note) > 80 || !plainASCII(loop.Note) {
			t.Errorf("%s: note %q", loop.Name(), loop.Note)
		}
		if loops.Of(loop.Strategy) != loop {
			t.Errorf("%s: its name finds another loop", loop.Name())
		}
		if (loop.Engine != nil) != slices.Contains(loops.Engines(), loop) {
			t.Errorf("%s is in the wrong table", loop.Name())
		}
	}
}

func TestTheDocsNameEachEnginesSettings(t *testing.T) {
	page := strings.ReplaceAll(read(t, "../../docs/engines.md"), "`", "")
	for _, loop := range loops.Engines() {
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
