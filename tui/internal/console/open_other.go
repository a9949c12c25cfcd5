//go:build !windows

package console

import "github.com/gdamore/tcell/v2"

// Open returns the process's own terminal, for which tcell's Tty will do.
func Open() (tcell.Tty, error) { return tcell.NewDevTty() }
