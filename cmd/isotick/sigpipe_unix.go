//go:build unix

package main

import (
	"os"

	"golang.org/x/sys/unix"
)

// withoutSIGPIPE returns a copy of file on which a closed pipe is only an error.
// Go ends the program for one on descriptor 1 or 2, which suits a command's results.
func withoutSIGPIPE(file *os.File) *os.File {
	const firstFree = 3
	fd, err := unix.FcntlInt(file.Fd(), unix.F_DUPFD_CLOEXEC, firstFree)
	if err != nil {
		return file
	}
	return os.NewFile(uintptr(fd), file.Name())
}
