package tui_test

import (
	"context"
	"log"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/tui"
)

// clamped is a variable step with a limit.
type clamped struct{}

func (clamped) Name() string { return "clamped" }

func (clamped) Plan(f engine.Frame) engine.Plan {
	return engine.Plan{Span: min(f.Dt, 100*time.Millisecond)}
}

// A strategy of your own is a seventh tab in the demo.
func ExampleRun() {
	terminal, err := tui.LocalTerminal()
	if err != nil {
		log.Fatal(err)
	}
	settings := tui.DefaultSettings()
	settings.Strategy = clamped{}
	err = tui.Run(context.Background(), terminal, tui.Options{Settings: settings})
	if err != nil {
		log.Fatal(err)
	}
}
