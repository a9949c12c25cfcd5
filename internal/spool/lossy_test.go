package spool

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
		out := NewLossy(writer)
		start := time.Now()
		const fit = maxLossyQueued/8 + 1
		for i := range fit + 11 {
			fmt.Fprintf(out, "%07d\n", i)
			out.Flush()
		}
		if time.Since(start) != flushWait {
			t.Errorf("the writer waited %v", time.Since(start))
		}

		var got strings.Builder
		go func() { _, _ = io.Copy(&got, reader) }()
		synctest.Wait()
		_ = writer.Close()
		const first = "0000000\nisotick: 10 messages were dropped while nothing read them\n0000011\n0000012\n"
		last := fmt.Sprintln(fit + 10)
		if !strings.HasPrefix(got.String(), first) || !strings.HasSuffix(got.String(), last) {
			t.Errorf("got %.200q", got.String())
		}
	})
}

func TestAFlushedMessageHasBeenWritten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var got strings.Builder
		out := NewLossy(&got)
		for _, message := range []string{"a", "b"} {
			fmt.Fprint(out, message)
			out.Flush()
		}
		if got.String() != "ab" {
			t.Errorf("got %.200q", got.String())
		}
	})
}
