//go:build !unix

package main

import "os"

// withoutSIGPIPE has nothing to do, since SIGPIPE is a Unix matter.
func withoutSIGPIPE(file *os.File) *os.File { return file }
