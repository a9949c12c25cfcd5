package main

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAStalledReaderCostsOneWaitAndThenGetsTheNewestMessages(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, writer := io.Pipe()
		out := newOutlet(writer)
		start := time.Now()
		for i := range outletLimit + 11 {
			fmt.Fprintln(out, i)
			flush(out)
		}
		if time.Since(start) != flushWait {
			t.Errorf("the writer waited %v", time.Since(start))
		}

		var got strings.Builder
		go func() { _, _ = io.Copy(&got, reader) }()
		synctest.Wait()
		_ = writer.Close()
		const first = "0\nisotick: 10 messages were dropped while nothing read them\n11\n12\n"
		last := fmt.Sprintln(outletLimit + 10)
		if !strings.HasPrefix(got.String(), first) || !strings.HasSuffix(got.String(), last) {
			t.Errorf("got %q", got.String())
		}
	})
}

func TestAFlushedMessageHasBeenWritten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var got strings.Builder
		out := newOutlet(&got)
		for _, message := range []string{"a", "b"} {
			fmt.Fprint(out, message)
			flush(out)
		}
		if got.String() != "ab" {
			t.Errorf("got %q", got.String())
		}
	})
}
