package lualoop

import (
	"context"
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// The limits count work, not time, so that a loop stops at the same place on any machine.
const (
	// maxUpdates is the most in one frame.
	maxUpdates = 50_000
	// maxSpeed catches milliseconds that are taken for seconds.
	maxSpeed = 500
	// maxString is the most bytes in a string.
	maxString = 64 << 10

	// A loop earns instructions by the frame and by the second, and can save some up for
	// a long frame. A limit on each frame alone would let it take that long every time.
	instructionsPerFrame  = 2000
	instructionsPerSecond = 200_000
	instructionsSaved     = 1_000_000
)

// A budget is the context of a Lua state, which asks for Done before each instruction.
type budget struct {
	context.Context
	run          *Run
	left         int
	wasFull      bool // as the frame began
	instructions int
}

func newBudget(run *Run) budget {
	return budget{Context: context.Background(), run: run, left: instructionsSaved, wasFull: true}
}

func (b *budget) earn(dt time.Duration) {
	earned := instructionsPerFrame + int(min(dt, time.Minute).Seconds()*instructionsPerSecond)
	b.left = min(b.left+earned, instructionsSaved)
	b.wasFull = b.left > instructionsSaved/2
}

var stopped = func() chan struct{} {
	closed := make(chan struct{})
	close(closed)
	return closed
}()

// Done counts an instruction. Once the run has failed it stays done, so pcall cannot
// carry on.
func (b *budget) Done() <-chan struct{} {
	b.left--
	b.instructions++
	switch {
	case b.left < 0 && b.wasFull:
		b.run.fail("this runs on and on: does the loop here ever end?")
	case b.left < 0:
		b.run.fail(fmt.Sprintf("too much work, frame after frame: the limit is %d Lua instructions a frame", instructionsPerFrame))
	case b.instructions%7 == 0 && holdsLongString(b.run.running()): // a string can double in three
		b.run.fail(fmt.Sprintf("a string has grown past %d KB", maxString>>10))
	}
	if b.run.err != nil {
		return stopped
	}
	return nil
}

// Err returns a stand-in. The Run has the cause.
func (b *budget) Err() error {
	if b.run.err != nil {
		return context.Canceled
	}
	return nil
}

func holdsLongString(l *lua.LState) bool {
	for register := l.GetTop(); register > 0; register-- {
		text, _ := l.Get(register).(lua.LString)
		if len(text) > maxString {
			return true
		}
	}
	return false
}
