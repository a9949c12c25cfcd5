package loops

import (
	"math"
	"strconv"
	"time"

	"github.com/isotick/isotick/engine"
)

const (
	godotMaxSteps  = 8
	godotJitterFix = 0.5 // in steps
	godotHistory   = 12  // frames
)

var godot = Loop{
	Strategy:     newGodot(godotMaxSteps, false),
	interpolated: newGodot(godotMaxSteps, true),
	Note:         "Keeps its updates regular, and 8 at most. Press l (as in load) to see.",
	Accumulates:  true,
	Repeatable:   true,
	KeepsSpeed:   true,
	Listing:      godotListing,
	Engine: &Engine{
		Title:                "Godot",
		Rate:                 60,
		RateSetting:          "physics/common/physics_ticks_per_second",
		CapSetting:           "physics/common/max_physics_steps_per_frame",
		InterpolationSetting: "physics/common/physics_interpolation",
		SmoothingSetting:     "physics/common/physics_jitter_fix",
		Raised:               raiseGodot,
		LongestDelta:         func(step time.Duration) time.Duration { return godotMaxSteps * step },
	},
}

func raiseGodot(factor int, interpolate bool) (engine.Strategy, string) {
	const mostInEditor = 100
	maxSteps := min(factor*godotMaxSteps, mostInEditor)
	return newGodot(maxSteps, interpolate), strconv.Itoa(maxSteps)
}

func godotListing(c Config) []Line {
	add := Line{"acc += jitterFix(dt)", Add}
	if c.Interpolate {
		add.Code = "acc += dt // no jitter fix"
	}
	return []Line{
		add,
		{"for n := 0; acc >= step && n < 8; n++ {", Repeat},
		{"    " + c.update("step") + " // _physics_process", Update},
		{"    acc -= step", Drain},
		closeBlock,
		dropWholeSteps,
		c.render("acc/step"),
	}
}

// godotLoop is Godot 4's timer. It learns the usual pattern of step counts, and
// bends time by up to jitterFix steps to keep to it.
type godotLoop struct {
	maxSteps  int
	jitterFix float64
}

func newGodot(maxSteps int, interpolate bool) godotLoop {
	if interpolate {
		return godotLoop{maxSteps: maxSteps}
	}
	return godotLoop{maxSteps: maxSteps, jitterFix: godotJitterFix}
}

func (godotLoop) Name() string { return "godot" }

func (g godotLoop) Plan(f engine.Frame) engine.Plan { return g.Start(0).Plan(f) }

func (g godotLoop) Start(owed time.Duration) engine.Strategy {
	state := &godotState{godotLoop: g, acc: owed.Seconds()}
	for k := 1; k <= godotHistory; k++ {
		state.recent[k] = k - 1
		state.usual[k] = k - 1
	}
	return state
}

// godotState is in float64 seconds, as Godot's is.
type godotState struct {
	godotLoop
	acc     float64
	carried float64       // real time that the last frame did not use
	unread  time.Duration // what the clock holds beyond whole microseconds

	// The last k frames ran recent[k] steps, and usually run usual[k] or one more.
	recent, usual [godotHistory + 1]int
}

func (g *godotState) Plan(f engine.Frame) engine.Plan {
	rate := float64(f.Rate)
	step := 1 / rate
	dt := g.readClock(f.Dt)
	available := dt + g.carried
	g.acc += available

	steps, relearn := g.chooseSteps(g.acc * rate)
	g.acc -= float64(steps) * step
	g.remember(steps, relearn)

	// Choose how much time this frame is said to have taken. The least leaves
	// the accumulator empty.
	least := available - g.acc
	used := g.usualFrameTime(available, step)
	used = clamp(used, available-g.jitterFix*step, available+g.jitterFix*step)
	used = clamp(used, least, least+step)
	used = max(used, float64(float32(max(dt/8, 1e-6))))
	g.acc = used - least
	g.carried = available - used
	if g.acc > step {
		extra := math.Floor(g.acc * rate)
		g.acc -= extra * step
		steps += int(extra)
	}

	run := min(steps, g.maxSteps)
	return withRemainder(f, engine.Plan{Steps: run, Drop: steps - run}, g.acc*rate)
}

// readClock returns dt in seconds, as a clock of whole microseconds has it.
func (g *godotState) readClock(dt time.Duration) float64 {
	dt += g.unread
	g.unread = dt % time.Microsecond
	return float64(dt.Microseconds()) / 1e6
}

// chooseSteps returns the steps to run with owed steps in the accumulator, and
// whether that breaks the usual pattern.
func (g *godotState) chooseSteps(owed float64) (steps int, relearn bool) {
	fewest := g.usual[1]
	most := fewest + 1
	for k := 1; k < godotHistory; k++ {
		needed := g.usual[k+1] - g.recent[k]
		if needed > most || needed+1 < fewest {
			relearn = true
			break
		}
		fewest = max(fewest, needed)
		most = min(most, needed+1)
	}

	steps = int(math.Floor(owed))
	if steps < fewest {
		steps = min(fewest, int(math.Floor(owed+g.jitterFix)))
	} else if steps > most {
		steps = max(most, int(math.Floor(owed-g.jitterFix)))
	}
	return max(steps, 0), relearn || steps < fewest || steps > most
}

func (g *godotState) remember(steps int, relearn bool) {
	for k := godotHistory; k >= 1; k-- {
		g.recent[k] = g.recent[k-1] + steps
		if relearn {
			g.usual[k] = clamp(g.usual[k], g.recent[k]-1, g.recent[k])
		}
	}
}

// usualFrameTime returns the time nearest to dt that the usual pattern allows,
// or dt itself if the pattern holds over fewer than four frames.
func (g *godotState) usualFrameTime(dt, step float64) float64 {
	shortest := math.Inf(-1)
	longest := math.Inf(1)
	frames := 0
	for k := 1; k <= godotHistory; k++ {
		low := float64(g.usual[k]) / float64(k)
		high := float64(g.usual[k]+1) / float64(k)
		if low > longest || high < shortest {
			break
		}
		shortest = max(shortest, low)
		longest = min(longest, high)
		frames = k
	}
	if frames < 4 {
		return dt
	}
	return clamp(dt, shortest*step, longest*step)
}
