package server

import (
	"fmt"
	"slices"
	"strings"

	"github.com/isotick/isotick/internal/textfile"
)

// moot lists the authorized_keys options about features that this server does not
// have, so that it honours them by doing nothing. One that takes a value ends in "=".
var moot = []string{
	"agent-forwarding", "no-agent-forwarding",
	"port-forwarding", "no-port-forwarding",
	"x11-forwarding", "no-x11-forwarding",
	"user-rc", "no-user-rc",
	"permitlisten=", "permitopen=", "tunnel=",
}

// unsupported lists OpenSSH's other options, apart from those about a terminal.
var unsupported = []string{
	"cert-authority", "command=", "environment=", "expiry-time=",
	"from=", "no-touch-required", "principals=", "verify-required",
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
			return fmt.Errorf("the option %s cannot be enforced here; remove it or the key", textfile.Quote(option))
		case !slices.Contains(moot, name):
			return fmt.Errorf("unknown option %s; correct it or remove it", textfile.Quote(option))
		}
	}
	if forbidsTerminal != "" {
		return fmt.Errorf("the option %s forbids the terminal that the demo needs; add \",pty\" after it, or remove the key",
			textfile.Quote(forbidsTerminal))
	}
	return nil
}
