package main

import (
	"strings"
	"testing"
	"time"
)

// This asks the check itself, so that a broken one cannot open a port.
func TestServingBeyondLoopbackMustBeAskedFor(t *testing.T) {
	for listen, open := range map[string]bool{"127.0.0.1:0": false, "[::1]:0": false, ":0": true, "0.0.0.0:0": true, "[::]:0": true} {
		f := serveFlags{listen: listen}
		f.config.MaxVisitors, f.config.IdleTime = 1, time.Minute
		if _, err := f.address(); (err != nil) != open || open && !strings.Contains(err.Error(), "--public") {
			t.Errorf("%s: %v", listen, err)
		}
		f.public = true
		if _, err := f.address(); err != nil {
			t.Errorf("%s with --public: %v", listen, err)
		}
	}
}
