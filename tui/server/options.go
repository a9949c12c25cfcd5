package server

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/internal/textfile"
)

// noTouch lets a hardware key sign without being touched.
const noTouch = "no-touch-required"

// An untouchedKey has that option.
type untouchedKey struct{ gossh.PublicKey }

// admits reports whether a key may log in, and tells x/crypto whether it must be touched.
func (s *server) admits(ctx ssh.Context, offered ssh.PublicKey) bool {
	ctx.Permissions().Extensions = nil // they outlast each key that a visitor tries
	for _, key := range s.AuthorizedKeys {
		if !ssh.KeysEqual(key, offered) {
			continue
		}
		_, untouched := key.(untouchedKey)
		if untouched {
			ctx.Permissions().Extensions = map[string]string{noTouch: ""}
		}
		return true
	}
	return false
}

// moot lists the authorized_keys options that only allow more, or are about features that
// this server does not have. One that takes a value ends in "=".
var moot = []string{
	"agent-forwarding", "no-agent-forwarding",
	"port-forwarding", "no-port-forwarding",
	"x11-forwarding", "no-x11-forwarding",
	"user-rc", "no-user-rc",
	"permitlisten=", "permitopen=", "tunnel=",
	"environment=", noTouch,
}

// unsupported lists OpenSSH's other options, apart from those about a terminal.
var unsupported = []string{
	"cert-authority", "command=", "expiry-time=",
	"from=", "principals=", "verify-required",
}

// checkOptions returns an error unless letting a key in honours all its options.
// As in OpenSSH, a later option overrides an earlier one.
func checkOptions(options []string) error {
	forbidsTerminal := ""
	for _, option := range options {
		name, _, hasValue := strings.Cut(strings.ToLower(option), "=")
		if hasValue {
			name += "="
		}
		switch {
		case name == "restrict" || name == "no-pty":
			forbidsTerminal = option
		case name == "pty":
			forbidsTerminal = ""
		case slices.Contains(unsupported, name):
			return fmt.Errorf("the option %s cannot be enforced here", textfile.Quote(option))
		case !slices.Contains(moot, name):
			return fmt.Errorf("the option %s is unknown", textfile.Quote(option))
		}
	}
	if forbidsTerminal != "" {
		return fmt.Errorf("the option %s forbids the terminal that the demo needs, unless \",pty\" follows it", textfile.Quote(forbidsTerminal))
	}
	return nil
}
