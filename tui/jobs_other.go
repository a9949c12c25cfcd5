//go:build !unix

package tui

// jobControl is a Unix matter.
type jobControl struct{}

func newJobControl() *jobControl { return nil }

func (*jobControl) watch(_, _ func()) (cancel func()) { return func() {} }

func (*jobControl) stop() {}
