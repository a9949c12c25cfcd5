package link

import (
	"slices"
	"testing"
	"time"
)

const ms = time.Millisecond

// model is a sender of 60 frames a second behind a link with a deep queue. As on
// screen, an unsent frame is replaced, and a frame can go out in parts.
type model struct {
	Pacer
	bitRate, frameSize int
	roundTrip          time.Duration
	deaf               bool // the terminal gives no replies

	now, busyUntil time.Duration
	replies        []time.Duration
	unsent         int

	writes, held, queries int
	delays                []time.Duration // from each write to the terminal having it
}

func (m *model) run(d time.Duration) {
	m.writes, m.held, m.queries, m.delays = 0, 0, 0, nil
	if m.now == 0 {
		m.unsent = 30 // the greeting
	}
	for end := m.now + d; m.now < end; m.now += ms {
		for ; len(m.replies) > 0 && m.replies[0] <= m.now; m.replies = m.replies[1:] {
			m.Reply(m.now)
		}
		if m.now > 0 && m.now*60/time.Second != (m.now-ms)*60/time.Second {
			if m.unsent > 0 {
				m.held++
			}
			m.unsent = m.frameSize
		}
		for room, _ := m.Room(m.now); room > 0 && m.unsent > 0; room, _ = m.Room(m.now) {
			size := min(room, m.unsent)
			m.unsent -= size
			m.write(size, m.Sent(m.now, size))
		}
		if m.unsent > 0 && m.Probe(m.now) {
			m.write(0, true)
		}
	}
}

func (m *model) write(size int, query bool) {
	m.busyUntil = max(m.busyUntil, m.now) + time.Duration(size+overhead)*8*time.Second/time.Duration(m.bitRate)
	m.writes, m.delays = m.writes+1, append(m.delays, m.busyUntil+m.roundTrip/2-m.now)
	if query && !m.deaf {
		m.queries++
		m.replies = append(m.replies, m.busyUntil+m.roundTrip)
	}
}

func TestDelayStaysLowOnASlowLinkAndDoesNotCreep(t *testing.T) {
	for _, m := range []*model{
		{bitRate: 256_000, frameSize: 1600}, {bitRate: 64_000, frameSize: 1600}, {bitRate: 64_000, frameSize: 200},
		{bitRate: 64_000, frameSize: 1600, busyUntil: 400 * ms}, // behind a login banner
	} {
		m.roundTrip = 100 * ms
		m.run(probePeriod + 5*time.Second)
		if m.least > 110*ms {
			t.Errorf("%d bit/s: the bare round trip is taken for %v", m.bitRate, m.least)
		}
		for minute := range 5 {
			m.run(time.Minute)
			if worst := slices.Max(m.delays); worst > 250*ms || m.held == 0 || m.writes < 60*15 {
				t.Fatalf("%d bit/s, minute %d: worst delay %v, %d held, %d writes", m.bitRate, minute, worst, m.held, m.writes)
			}
		}
	}
}

func TestAFastLinkHoldsNothingBack(t *testing.T) {
	for _, roundTrip := range []time.Duration{ms, 100 * ms, 600 * ms} {
		m := &model{bitRate: 20_000_000, frameSize: 300, roundTrip: roundTrip}
		m.run(2 * roundTrip)
		if m.run(time.Minute); m.held != 0 {
			t.Errorf("round trip %v: %d frames held", roundTrip, m.held)
		}
	}
}

func TestThePaceFollowsALinkThatChanges(t *testing.T) {
	m := &model{bitRate: 20_000_000, frameSize: 800, roundTrip: 20 * ms}
	m.run(5 * time.Second)
	m.bitRate = 64_000
	m.run(10 * time.Second)
	if m.run(5 * time.Second); slices.Max(m.delays) > 250*ms {
		t.Errorf("slowed down: worst delay %v", slices.Max(m.delays))
	}
	m.bitRate, m.roundTrip = 20_000_000, 300*ms
	m.run(15 * time.Second)
	if m.run(5 * time.Second); m.held != 0 {
		t.Errorf("fast again, but longer: %d frames held", m.held)
	}
}

func TestATerminalThatNeverAnswersGetsEveryFrameAndIsLeftAlone(t *testing.T) {
	m := &model{bitRate: 20_000_000, frameSize: 300, deaf: true}
	if m.run(10 * time.Second); m.held != 0 || m.Sent(m.now, 1) || m.Expecting(m.now) {
		t.Errorf("%d held; asking or waiting still", m.held)
	}
}

func TestLostRepliesSlowThePictureButNeverStopIt(t *testing.T) {
	m := &model{bitRate: 20_000_000, frameSize: 300, roundTrip: 100 * ms}
	m.run(time.Second)
	m.deaf = true
	m.run(5 * time.Second)
	if m.run(10 * time.Second); m.writes < 45 || m.writes > 55 {
		t.Errorf("%d writes in 10 s of silence", m.writes)
	}
	m.deaf = false
	m.run(2 * time.Second)
	if m.run(5 * time.Second); m.held != 0 || m.RoundTrip() > 110*ms {
		t.Errorf("afterwards: %d held, round trip %v", m.held, m.RoundTrip())
	}
}

func TestCounterCountsWhatWasShown(t *testing.T) {
	var m Counter
	for i := 1; i <= 60; i++ {
		m.Frame(time.Duration(i)*time.Second/60, i%3 != 0, 150*ms)
	}
	if m.Status != (Status{true, 20, 150 * ms}) {
		t.Errorf("%+v", m.Status)
	}
}

func TestALinkWithRoomToSpareIsAskedLessOften(t *testing.T) {
	m := &model{bitRate: 20_000_000, frameSize: 60, roundTrip: ms}
	m.run(time.Second)
	if m.run(10 * time.Second); m.writes != 600 || m.queries > 100 || m.queries < 45 {
		t.Errorf("%d queries in %d writes", m.queries, m.writes)
	}
}

func TestOnlyAKeysAnswerMayHurryAFullLinkAndOnlyByALittle(t *testing.T) {
	m := &model{bitRate: 64_000, frameSize: 1600, roundTrip: 100 * ms}
	m.run(5 * time.Second)
	if m.MayHurry(m.now) {
		t.Error("it may with no key")
	}
	m.Hurry(m.now)
	writes := 0
	for ; m.MayHurry(m.now) && writes < 100; writes++ {
		m.Sent(m.now, 40)
	}
	if writes == 0 || writes > 8 {
		t.Errorf("%d writes went", writes)
	}
}

func TestALargeWriteIsAlwaysCountedInFlight(t *testing.T) {
	m := &model{bitRate: 20_000_000, frameSize: 60, roundTrip: ms}
	m.run(time.Second)
	for range 2 {
		if !m.Sent(m.now, minWindow) {
			t.Fatal("it went without a query")
		}
	}
}

func TestAKeysAnswerDoesNotShareAPacketWithAWholeWindow(t *testing.T) {
	for _, bitRate := range []int{64_000, 256_000, 1_000_000} {
		m := &model{bitRate: bitRate, frameSize: 20, roundTrip: 100 * ms}
		m.run(5 * time.Second)
		m.Hurry(m.now)
		first, _ := m.Room(m.now)
		m.Sent(m.now, first)
		room, retry := m.Room(m.now)
		if room != 0 || retry != packetGap {
			t.Errorf("%d bit/s: room for %d bytes at once, or a wait of %v", bitRate, room, retry)
		}
		if !m.MayHurry(m.now + packetGap) {
			t.Errorf("%d bit/s: no room for another key after the gap", bitRate)
		}
	}
}

func TestABurstOnAnIdleLinkIsSpreadOverARoundTrip(t *testing.T) {
	m := &model{bitRate: 64_000, frameSize: 20, roundTrip: 100 * ms}
	m.run(5 * time.Second)
	sent := 0
	for now := m.now; now < m.now+100*ms; now += ms {
		room, _ := m.Room(now)
		if room > 0 {
			m.Sent(now, room)
			sent += room
		}
		if now == m.now+10*ms && sent > m.window/2 {
			t.Errorf("%d bytes of a window of %d went at once", sent, m.window)
		}
	}
	if sent < m.window/2 {
		t.Errorf("only %d bytes of a window of %d went in a round trip", sent, m.window)
	}
}

func TestAHeldKeyHoldsNothingBackOnAFastLink(t *testing.T) {
	for _, roundTrip := range []time.Duration{ms, 100 * ms} {
		m := &model{bitRate: 20_000_000, frameSize: 5000, roundTrip: roundTrip}
		m.run(time.Second)
		for range 100 {
			m.Hurry(m.now)
			m.run(30 * ms)
			if m.held != 0 {
				t.Fatalf("round trip %v: a frame was held at %v", roundTrip, m.now)
			}
		}
	}
}
