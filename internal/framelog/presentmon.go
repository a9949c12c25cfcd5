package framelog

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// PresentMon, and OCAT and FrameView which are built on it, write a row for each
// present of each swap chain.

func isPresentMon(t *table) bool {
	return t.has("msbetweenpresents", "msbetweenappstart") || t.app >= 0 && (t.swapChain >= 0 || t.has("displayedtime"))
}

type presentMon struct {
	*table

	// Columns, or -1.
	displayChange, displayedTime, untilDisplayed, dropped int
	frameType, multiplier, presentedAt                    int
}

func readPresentMon(t *table) error {
	column := t.timeColumn()
	t.unit = cmp.Or(t.options.Unit, column.unit, time.Millisecond)
	t.describe(presentMonRelative(t), column.text)
	t.forward = column.name == "frametime" || column.name == "msbetweenappstart"
	p := presentMon{
		table:          t,
		displayChange:  t.index("msbetweendisplaychange"),
		displayedTime:  t.index("displayedtime"),
		untilDisplayed: t.index("msuntildisplayed"),
		dropped:        t.index("dropped"),
		frameType:      t.index("frametype"),
		multiplier:     t.index("framegenmultiplier"),
		presentedAt:    t.index("time", "timeinqpc", "timeindatetime"),
	}
	t.log.store.withDisplay = p.displayChange >= 0 || p.displayedTime >= 0
	err := t.each(p.readRow)
	for _, s := range t.streams.all {
		err = cmp.Or(err, t.endChain(s))
	}
	return err
}

func presentMonRelative(t *table) string {
	switch {
	case t.has("framegenmultiplier", "renderqueuedepth"):
		return "a FrameView capture"
	case t.has("motherboard"):
		return "an OCAT capture"
	}
	return "a PresentMon capture"
}

func (p *presentMon) readRow(row cells, line int) error {
	s, err := p.stream(row)
	if err != nil {
		return err
	}
	next := present{displayed: p.readDisplay(row, s), generated: p.isGenerated(row, s)}
	repeated := p.repeatsPresent(row, s) && (next.generated || s.folded > 0)
	cell := row.at(p.time)
	next.missing = isMissing(cell)
	next.timed = !next.missing && !repeated
	if next.timed {
		next.time, err = p.frameTime(cell, line)
		if err != nil {
			return err
		}
	}
	return p.addPresent(s, next)
}

// readDisplay moves the stream's display clock on, and reports whether the row's
// present was displayed.
func (p *presentMon) readDisplay(row cells, s *stream) bool {
	if p.displayChange >= 0 {
		dropped := parseDropped(row.at(p.dropped))
		if dropped == unknownDrop && displayTime(row.at(p.untilDisplayed)) > 0 {
			dropped = wasKept
		}
		return s.clock.present(displayTime(row.at(p.displayChange)), dropped)
	}
	// DisplayedTime is how long a frame stayed, so it times the next one.
	stay := displayTime(row.at(p.displayedTime))
	if stay == 0 {
		return false
	}
	s.clock.present(s.stay, wasKept)
	s.stay = stay
	return true
}

// ownFrameTypes are the values of FrameType that claim no generated frame.
var ownFrameTypes = []string{"Application", "", "NA", "NotSet", "Unspecified", "Unknown"}

func (p *presentMon) isGenerated(row cells, s *stream) bool {
	frameType := row.at(p.frameType)
	if !slices.ContainsFunc(ownFrameTypes, func(own string) bool { return strings.EqualFold(own, frameType) }) {
		return true
	}
	if p.multiplier < 0 {
		return false
	}
	// FrameView says only how many presents there are to each of the game's.
	multiplier, ok := parseNumber(row.at(p.multiplier))
	return ok && float64(s.folded+1) < multiplier.value
}

// repeatsPresent reports whether a row is about the same present as the last. A
// driver that generates frames displays one present twice, and both rows carry
// its MsBetweenPresents.
func (p *presentMon) repeatsPresent(row cells, s *stream) bool {
	at := row.at(p.presentedAt)
	if p.frameType < 0 || at == "" || isMissing(at) || p.timeColumn().name != "msbetweenpresents" {
		return false
	}
	same := at == s.presentedAt
	s.presentedAt = strings.Clone(at)
	return same
}
