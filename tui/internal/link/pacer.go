// Package link keeps a terminal at the far end of a slow link up to date.
//
// About a megabyte can queue between a program and a remote terminal before a
// write blocks, so only the terminal itself can say what has arrived. Writes
// end with a status query, and the replies set how much may be under way.
package link

import (
	"math"
	"slices"
	"time"
)

// Query asks a terminal for its status. It is the one query whose reply cannot
// be taken for a key.
const Query = "\x1b[5n"

const (
	// slack is the queueing delay to aim for, on top of the bare round trip.
	slack = 32 * time.Millisecond
	// overhead is about what SSH adds to each write.
	overhead = 48

	minWindow = 256
	maxWindow = 1 << 20
	// firstChunk is the first window. Until a reply comes it is only a size for
	// writes, so that the first picture brings measurements as it arrives.
	firstChunk = 2 << 10

	// A link that has been crowded this often is let run empty, at most once in
	// probePeriod, to measure its bare round trip again.
	crowdedReplies = 8
	probePeriod    = 10 * time.Second

	// While writes are small and a link has room to spare, a query in each restPeriod is
	// enough. A server spends about as much on a reply as on drawing a picture.
	restPeriod = 200 * time.Millisecond

	// hurryTime is how long after a key its answer may still be on its way to the writer.
	hurryTime = 120 * time.Millisecond

	// packetGap is long enough for sshd to send a write before the next one comes.
	packetGap = 3 * time.Millisecond

	// patience is how long a terminal gets to answer.
	patience = 2 * time.Second
	// trickle is the time between pictures for one that has stopped answering.
	trickle = 200 * time.Millisecond
)

// Pacer decides how much may be written to a terminal. It is given the time, and
// does no waiting of its own. The zero value is ready to use.
type Pacer struct {
	answered bool    // the terminal has replied at least once
	flight   []write // those not yet answered, oldest first
	bytes    int     // in flight
	window   int     // the most that may be
	unasked  int     // bytes written since the last query

	least, rtt  time.Duration   // round trips: the shortest and a running mean
	longer      []time.Duration // recent round trips that suggest least is out of date
	heard       time.Duration   // the last reply, or the start of the wait for one
	sent, asked time.Duration
	quietUntil  time.Duration
	hurryUntil  time.Duration
	// spacedUntil is about when the link will have taken the last write.
	spacedUntil time.Duration

	crowded   int // replies that came late, since the last probe
	nextProbe time.Duration
}

type write struct {
	at           time.Duration
	size, behind int // behind counts it and all that was in flight before it
}

// Room returns how many bytes may be written now. If none may, it also returns
// how long to wait for a reply before asking again.
func (p *Pacer) Room(now time.Duration) (bytes int, retry time.Duration) {
	switch {
	case now < p.quietUntil:
		return 0, p.quietUntil - now
	case !p.answered && p.silent(now):
		return math.MaxInt, 0 // it never answers, so there is nothing to go by
	case !p.answered:
		return firstChunk, 0
	case p.silent(now) && now < p.sent+trickle:
		return 0, p.sent + trickle - now
	case p.silent(now):
		return max(p.window, firstChunk), 0
	case p.draining(now):
		return 0, slack / 2
	case p.bytes >= p.window:
		return 0, p.heard + p.patience() - now
	case now < p.spacedUntil: // a whole window at once would be a queue for a key's answer to join
		return 0, p.spacedUntil - now
	}
	// In several writes, so that replies keep coming and the link never idles.
	return max(min(p.window-p.bytes, p.window/4), minWindow), 0
}

// Hurry notes a key. For a moment no probe holds its answer up.
func (p *Pacer) Hurry(now time.Duration) { p.hurryUntil = now + hurryTime }

// MayHurry reports whether a few bytes that answer a key may go now on a busy link, even
// if it has no room.
func (p *Pacer) MayHurry(now time.Duration) bool {
	busy := p.bytes >= p.window/2 || now < p.spacedUntil
	return now < p.hurryUntil && now >= p.quietUntil && !p.silent(now) && busy && p.bytes < p.window+2*minWindow
}

// Probe reports whether to send a Query on its own now, although there is no room.
// The first round trip may have been slowed by other traffic, and on a link that
// is kept full no later one would show it.
func (p *Pacer) Probe(now time.Duration) bool {
	if !p.draining(now) || len(p.flight) > 0 || now < p.quietUntil {
		return false
	}
	p.crowded = 0
	p.nextProbe = now + probePeriod
	return p.Sent(now, 0)
}

func (p *Pacer) draining(now time.Duration) bool {
	return p.crowded >= crowdedReplies && now >= p.nextProbe && now >= p.hurryUntil
}

// Sent notes a write, and reports whether it should end with a Query.
func (p *Pacer) Sent(now time.Duration, size int) (ask bool) {
	p.sent = now
	if p.silent(now) {
		return p.answered
	}
	p.unasked += size + overhead
	small := size > 0 && size < minWindow
	if p.answered && small && p.bytes+p.unasked < p.window/2 && now < p.asked+restPeriod {
		return false
	}
	p.unasked = 0
	p.asked = now
	if len(p.flight) == 0 {
		p.heard = now
		// A first write or a probe is a measurement: keep the next out of its packet.
		if !p.answered || size == 0 {
			p.quietUntil = now + slack/4
		}
	}
	// sshd makes one packet of writes that come together, and none of a packet shows
	// until all of it has arrived. A key's answer must not wait for the rest.
	if now < p.hurryUntil && size >= p.window/4 {
		p.quietUntil = max(p.quietUntil, now+packetGap)
	}
	size += overhead
	if p.answered && !small {
		p.spacedUntil = now + p.least*time.Duration(size)/time.Duration(p.window)
	}
	p.bytes += size
	p.flight = append(p.flight, write{at: now, size: size, behind: p.bytes})
	return true
}

// Reply notes the terminal's answer to a Query.
func (p *Pacer) Reply(now time.Duration) {
	lost := len(p.flight) == 0 || p.silent(now)
	if !p.answered {
		p.answered = true
		p.window = firstChunk
	}
	p.heard = now
	if lost {
		// Replies carry no number, and after a silence some may be missing. Let
		// the late ones come in, then count from nothing.
		p.flight = p.flight[:0]
		p.bytes = 0
		p.quietUntil = now + p.rtt + 3*slack
		return
	}
	w := p.flight[0]
	p.flight = slices.Delete(p.flight, 0, 1)
	p.bytes -= w.size
	p.measure(w, max(now-w.at, time.Microsecond))
}

// measure sizes the window to what the link carries in a round trip plus slack.
func (p *Pacer) measure(w write, rtt time.Duration) {
	if p.least == 0 {
		p.least = rtt
		p.rtt = rtt
	}
	p.least = min(p.least, rtt)
	// Only small writes that met an empty link can show that the route itself got
	// longer. If any other could raise least, a standing queue would feed on itself.
	if rtt <= p.least+slack {
		p.longer = p.longer[:0]
	} else if w.behind <= minWindow+overhead {
		p.longer = append(p.longer, rtt)
		if len(p.longer) == 4 {
			p.least = slices.Min(p.longer)
			p.longer = p.longer[:0]
		}
	}
	p.rtt += (rtt - p.rtt) / 4

	queued := rtt - p.least
	goal := float64(p.least + slack)
	fits := float64(w.behind) * goal / float64(rtt)
	if queued > slack {
		if p.bytes >= p.window/2 { // or else the delay was not of our making
			p.crowded++
		}
		p.window = max(min(p.window, int(fits)), p.window/2, minWindow)
		return
	}
	if queued <= slack/4 {
		// A write that was hardly delayed shows that the link has room to spare.
		fits = max(fits, float64(w.size)*goal/float64(queued+slack/4))
	} else {
		// Replies that came in a bunch make the next look quick, so one proves little.
		fits = min(fits, float64(p.window+w.size/4))
	}
	p.window = min(max(p.window, int(fits)), maxWindow)
}

func (p *Pacer) patience() time.Duration { return max(patience, 3*p.rtt) }

func (p *Pacer) silent(now time.Duration) bool {
	return len(p.flight) > 0 && now-p.heard >= p.patience()
}

// Expecting reports whether replies may still be on their way. Leaving before
// they arrive would hand them to the user's shell.
func (p *Pacer) Expecting(now time.Duration) bool {
	if !p.answered {
		return len(p.flight) > 0 && now-p.heard < patience/2
	}
	return now < p.quietUntil || len(p.flight) > 0 && !p.silent(now)
}

// RoundTrip returns the recent time from a write to its reply.
func (p *Pacer) RoundTrip() time.Duration { return p.rtt }
