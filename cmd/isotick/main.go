// Command isotick shows what a game loop does.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"golang.org/x/term"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/internal/check"
	"github.com/isotick/isotick/internal/spool"
	"github.com/isotick/isotick/internal/textfile"
)

// version is set by the Makefile.
var version string

// stderr carries what must never hold up or end the program: progress, notices and
// the server's log.
var stderr = spool.NewLossy(withoutSIGPIPE(os.Stderr))

const (
	exitFailed    = 1
	exitUsage     = 2
	exitOverLimit = 3
)

// failure is an error that came after the command line was understood.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// usageError is a mistake on the command line that only its command can see.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() {
	root := newRoot()
	root.SetErr(stderr)
	cmd, err := checkFlagValues(root, os.Args[1:])
	if err == nil {
		cmd, err = root.ExecuteC()
	}
	status := 0
	if err != nil {
		var message string
		message, status = explain(cmd, err)
		notify(message)
	}
	stderr.Flush()
	os.Exit(status)
}

// explain returns the last line to print and the exit status.
func explain(cmd *cobra.Command, err error) (string, int) {
	if _, ok := errors.AsType[check.Failed](err); ok {
		return err.Error(), exitOverLimit
	}
	if _, ok := errors.AsType[failure](err); ok {
		return err.Error(), exitFailed
	}
	message := strings.Join(strings.Fields(err.Error()), " ") // cobra's suggestions span lines
	return fmt.Sprintf("%s (see %s --help)", message, cmd.CommandPath()), exitUsage
}

func newRoot() *cobra.Command {
	root := newDemo()
	root.Version = buildVersion()
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SetVersionTemplate("isotick {{.Version}}\n")
	root.Flags().Bool("version", false, "print the version")
	root.SetUsageTemplate(usageTemplate)
	root.AddCommand(newTour(), newLoops(), newCheck(), newSimulate(), newRender(), newServe())
	return root
}

// usageTemplate leads with the examples.
const usageTemplate = `{{if .HasExample}}Examples:
{{.Example}}

{{end}}Usage:
  {{.UseLine}}{{if .HasAvailableSubCommands}}
  {{.CommandPath}} COMMAND [flags]

Commands:{{range .Commands}}{{if .IsAvailableCommand}}
  {{rpad .Name .NamePadding}} {{.Short}}{{end}}{{end}}{{end}}

Flags:
{{.LocalFlags.FlagUsagesWrapped 80}}`

func buildVersion() string {
	info, ok := debug.ReadBuildInfo()
	if version == "" && ok {
		return info.Main.Version
	}
	return version
}

// action sorts a command's errors into failures and wrong usage.
func action(run func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := run(cmd, args)
		_, wrong := errors.AsType[usageError](err)
		if err == nil || wrong {
			return err
		}
		return failure{err}
	}
}

// untilSignal is for commands that have something to put right before they end.
func untilSignal(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	// Asking for SIGHUP would undo nohup.
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(cmd.Context(), signals...)
}

// notify prints a line that is neither a result nor the end.
func notify(line string) {
	fmt.Fprintln(stderr, "isotick:", textfile.Printable(line))
	stderr.Flush()
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
