//go:build !unix

package live

// JobControl is a Unix matter.
type JobControl struct{}

// NewJobControl returns nil.
func NewJobControl() *JobControl { return nil }

func (*JobControl) watch(_, _ func()) (cancel func()) { return func() {} }

func (*JobControl) stop() {}
