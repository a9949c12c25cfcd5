package framelog

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/words"
)

// CapFrameX saves JSON: Runs[].CaptureData holds an array for each of
// PresentMon's columns, in any order. The arrays that matter are stored as they
// pass, and joined into frames at the end of their run.

type capFrameX struct {
	*builder
	json   *jsonStream
	pick   picker
	column string // the key of the frame times, once it has been seen
	app    string
}

func readCapFrameX(b *builder, r io.Reader) error {
	name := cmp.Or(b.options.Column, "MsBetweenPresents")
	c := capFrameX{builder: b, json: newJSONStream(r), pick: pickNamed(name)}
	b.log.store.withDisplay = true
	if err := c.readFile(); err != nil {
		return b.file.FileErrorf("%v", err)
	}
	if c.column == "" {
		return b.file.FileErrorf("the only JSON that can be read is CapFrameX's, and this has no Runs[].CaptureData.%s", name)
	}
	for _, s := range b.streams.all {
		s.app = c.app
	}
	b.describe("a CapFrameX capture", c.column)
	return nil
}

func (c *capFrameX) readFile() error {
	if err := c.json.next(); err != nil {
		return err
	}
	err := c.json.members(func(key string) error {
		switch {
		case strings.EqualFold(key, "Info"):
			return c.json.members(c.readInfo)
		case strings.EqualFold(key, "Runs"):
			return c.json.elements(c.readRun)
		}
		return c.json.skip()
	})
	if err != nil || c.column == "" {
		return err
	}
	if !errors.Is(c.json.next(), errJSONEnded) {
		return errors.New("there is more after the capture's JSON; want one capture in a file")
	}
	return nil
}

func (c *capFrameX) readInfo(key string) error {
	if name, ok := c.json.token.(string); ok && strings.EqualFold(key, "ProcessName") {
		c.app = name
	}
	return c.json.skip()
}

func (c *capFrameX) readRun() error {
	s, err := c.streams.find(source{run: len(c.streams.all) + 1})
	if err != nil {
		return err
	}
	return c.json.members(func(key string) error {
		if strings.EqualFold(key, "CaptureData") {
			return c.readCaptureData(s)
		}
		return c.json.skip()
	})
}

func (c *capFrameX) readCaptureData(s *stream) error {
	var times, changes array[time.Duration]
	var drops array[drop]
	defer times.store.close()
	defer changes.store.close()
	defer drops.store.close()

	err := c.json.members(func(key string) error {
		named := newColumn(key)
		switch {
		case c.pick([]column{named}) == 0:
			c.column = key
			c.unit = cmp.Or(c.options.Unit, named.unit, time.Millisecond)
			return readArray(c.json, &times, c.readTime)
		case named.name == "msbetweendisplaychange":
			return readArray(c.json, &changes, readDisplayChange)
		case named.name == "dropped":
			return readArray(c.json, &drops, readDropped)
		}
		return c.json.skip()
	})
	if err != nil {
		return fmt.Errorf("run %d: %w", s.run, err)
	}
	return c.join(s, &times, &changes, &drops)
}

// noTime stands in the array of frame times for a null.
const noTime = MaxTotal + 1

func (c *capFrameX) readTime(cell string) (time.Duration, error) {
	if isMissing(cell) {
		return noTime, nil
	}
	return c.frameTime(cell, 0)
}

func readDisplayChange(cell string) (time.Duration, error) { return displayTime(cell), nil }

func readDropped(cell string) (drop, error) { return parseDropped(cell), nil }

func readArray[T ~int64](j *jsonStream, a *array[T], parse func(cell string) (T, error)) error {
	return j.elements(func() error {
		value, err := parse(j.text())
		if err != nil {
			return fmt.Errorf("frame %d: %w", a.length+1, err)
		}
		if err := a.add(value); err != nil {
			return err
		}
		return j.skip()
	})
}

// join makes frames of a run's arrays.
func (c *capFrameX) join(s *stream, times, changes *array[time.Duration], drops *array[drop]) error {
	if changes.length > 0 && changes.length != times.length {
		c.warn("run %d has %s for %s, so those are left out", s.run, words.Count(changes.length, "display time"), words.Count(times.length, "frame"))
		changes = &array[time.Duration]{}
	}
	s.chain = chain{} // a run may repeat its CaptureData
	for range times.length {
		next := present{displayed: s.clock.present(changes.next(), drops.next())}
		dt := times.next()
		next.missing = dt == noTime
		if !next.missing {
			next.time = dt
			next.timed = true
		}
		err := c.addPresent(s, next)
		if err != nil {
			return err
		}
	}
	return cmp.Or(times.err, changes.err, drops.err)
}
