package lualoop

import (
	"context"
	"fmt"
	"reflect"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// The limits count work, not time, so that a loop stops at the same place on any machine.
const (
	// maxUpdates is the most in one frame.
	maxUpdates = 50_000
	// maxSpeed catches milliseconds that are taken for seconds.
	maxSpeed = 500
	// These two are in bytes.
	maxString = 64 << 10
	maxMemory = 16 << 20

	// A loop earns instructions by the frame and by the second, and can save some up for
	// a long frame. A limit on each frame alone would let it take that long every time.
	instructionsPerFrame  = 4000
	instructionsPerSecond = 200_000
	instructionsSaved     = 1_000_000

	// censusPeriod is the least work between two counts of a state's memory. An
	// instruction's worth of work allocates a few hundred bytes at most.
	censusPeriod = 128 << 10
)

// A budget is the context of a Lua state, which asks for Done before each instruction.
type budget struct {
	context.Context
	sandbox *sandbox
	left    int
	wasFull bool // as the frame began
	// longestString makes each instruction dearer, since any may compare or hash it.
	longestString int
	untilCensus   int
}

func (b *budget) earn(dt time.Duration) {
	earned := instructionsPerFrame + int(min(dt, time.Minute).Seconds()*instructionsPerSecond)
	b.left = min(b.left+earned, instructionsSaved)
	b.wasFull = b.left > instructionsSaved/2
}

// Done counts an instruction. It never is done: past a limit, the sandbox stops.
func (b *budget) Done() <-chan struct{} {
	b.spend(1 + b.longestString>>10)
	return nil
}

func (b *budget) spend(instructions int) {
	instructions = max(0, instructions) // a negative size would be a refund
	b.left -= instructions
	b.untilCensus -= instructions
	if b.left < 0 || b.untilCensus < 0 {
		b.enforce()
	}
}

func (b *budget) enforce() {
	switch {
	case b.left < 0 && b.wasFull:
		b.sandbox.runAway("this runs on and on")
	case b.left < 0:
		b.sandbox.stop(fmt.Sprintf("too much work, frame after frame: the limit is %d Lua instructions a frame", instructionsPerFrame))
	default:
		b.countMemory()
	}
}

// allow charges for a new string of so many bytes.
func (b *budget) allow(bytes int) {
	if bytes > maxString {
		b.sandbox.stop(fmt.Sprintf("a string has grown past %d KB", maxString>>10))
	}
	b.longestString = max(b.longestString, bytes)
	b.spend(bytes / 64)
}

func (b *budget) countMemory() {
	c := census{seen: map[uintptr]bool{reflect.ValueOf(b).Pointer(): true}}
	c.add(reflect.ValueOf(b.sandbox.threads))
	for i := 0; i < len(c.waiting); i++ {
		c.add(c.waiting[i])
	}
	if c.bytes > maxMemory {
		b.sandbox.stop(fmt.Sprintf("the loop holds over %d MB: does a table grow with every frame?", maxMemory>>20))
	}
	b.longestString = c.longestString
	b.untilCensus = censusPeriod + c.bytes/64
}

// A census adds up the memory that a Lua state holds. gopher-lua keeps no count, and
// its tables hold on to deleted keys, which only reflection can see.
type census struct {
	bytes, longestString int
	seen                 map[uintptr]bool
	waiting              []reflect.Value // or a long linked list would need as deep a stack
}

// sharedCode is compiled once, and counts against no state.
var sharedCode = reflect.TypeFor[*lua.FunctionProto]()

func (c *census) add(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() && v.Type() != sharedCode && !c.seen[v.Pointer()] {
			c.seen[v.Pointer()] = true
			c.bytes += int(v.Type().Elem().Size())
			c.waiting = append(c.waiting, v.Elem())
		}
	case reflect.Interface:
		c.bytes += 16
		c.add(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			c.add(v.Field(i))
		}
	case reflect.Slice:
		c.bytes += v.Cap() * int(v.Type().Elem().Size())
		for i := range v.Len() {
			c.add(v.Index(i))
		}
	case reflect.Map: // a table has its keys in a slice as well
		const entrySize, leastEntries = 48, 24
		if !v.IsNil() {
			c.bytes += entrySize * max(v.Len(), leastEntries)
		}
		for entries := v.MapRange(); entries.Next(); {
			c.add(entries.Value())
		}
	case reflect.String:
		c.bytes += v.Len()
		c.longestString = max(c.longestString, v.Len())
	default:
	}
}
