package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/internal/spool"
	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/tui"
	"github.com/isotick/isotick/tui/server"
)

type serveFlags struct {
	shared
	config         server.Config
	listen         string
	hostKey        string
	authorizedKeys string
	public         bool
	present        bool
	tourPath       string
	record         recordFlags
}

func newServe() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Give everyone who connects with ssh a demo, or lead a class",
		Example: `  isotick serve                            then: ssh -p 2222 localhost
  isotick serve --present                  visitors follow this terminal's demo
  isotick serve --tour lesson.txt          t plays your lesson
  isotick serve --listen :2222 --authorized-keys class.keys
  isotick serve --listen :2222 --public    open to anyone who can reach it`,
		Args: cobra.NoArgs,
		RunE: action(f.run),
	}
	flags := cmd.Flags()
	flags.StringVar(&f.listen, "listen", "127.0.0.1:2222", "the `address` to listen on; beyond loopback it needs --authorized-keys or --public")
	flags.StringVar(&f.hostKey, "host-key", "", "the host key's `file`, made if missing (default: in your config folder)")
	flags.StringVar(&f.authorizedKeys, "authorized-keys", "", "let in only the public keys in this `file`")
	flags.BoolVar(&f.public, "public", false, "let anyone in, on any address")
	flags.BoolVar(&f.present, "present", false, "run a demo on this terminal, for visitors to follow")
	flags.StringVar(&f.tourPath, "tour", "", "have t play this `script` in place of the tour")
	flags.IntVar(&f.config.MaxVisitors, "max-clients", server.DefaultMaxVisitors, "let in at most `n` visitors at once; 250 with --present")
	flags.DurationVar(&f.config.IdleTime, "idle-timeout", server.DefaultIdleTime, "send a visitor away after this `time` without a key, unless they follow")
	f.addSceneFlags(cmd)
	f.addPacingFlag(cmd)
	opensOnCrossing(cmd)
	f.record.add(cmd)
	return cmd
}

// address resolves --listen once, so that the address checked is the one bound.
func (f *serveFlags) address() (*net.TCPAddr, error) {
	address, err := net.ResolveTCPAddr("tcp", f.listen)
	switch {
	case err != nil:
		return nil, usagef("--listen cannot be %q: want HOST:PORT, such as 127.0.0.1:2222", f.listen)
	case f.public && f.authorizedKeys != "":
		return nil, usagef("give --authorized-keys or --public, not both")
	case !address.IP.IsLoopback() && !f.public && f.authorizedKeys == "":
		return nil, usagef("--listen %s is open to other machines; add --authorized-keys FILE, or --public to let anyone in", f.listen)
	case f.config.MaxVisitors < 1:
		return nil, usagef("--max-clients cannot be %d: want 1 or more", f.config.MaxVisitors)
	case f.config.IdleTime < time.Second:
		return nil, usagef("--idle-timeout cannot be %v: want 1s or more", f.config.IdleTime)
	case !f.present && (f.record.cast.path != "" || f.record.script.path != ""):
		return nil, usagef("only a presenter's demo can be recorded; add --present")
	}
	return address, nil
}

func (f *serveFlags) readKeys() error {
	err := f.read(f.authorizedKeys, func(name string, file *os.File) (err error) {
		warn := func(why error) { notify("warning: " + why.Error()) }
		f.config.AuthorizedKeys, err = server.ReadAuthorizedKeys(name, file, warn)
		return err
	})
	if err != nil {
		return err
	}
	folder, err := os.UserConfigDir()
	if err != nil && f.hostKey == "" {
		return errors.New("there is no config folder to keep the host key in; name a file with --host-key")
	}
	f.hostKey = cmp.Or(f.hostKey, filepath.Join(folder, "isotick", "host_key"))
	f.config.HostKey, err = server.LoadHostKey(f.hostKey)
	return err
}

func (f *serveFlags) run(cmd *cobra.Command, _ []string) error {
	address, err := f.address()
	if err != nil {
		return err
	}
	defer f.closeFiles()
	err = f.readFiles(cmd, nil)
	if err != nil {
		return err
	}
	err = f.readTour()
	if err != nil {
		return err
	}
	if f.present {
		err = f.findPresenter(cmd)
		if err != nil {
			return err
		}
	}
	err = f.readKeys()
	if err != nil {
		return err
	}
	ctx, stop := untilSignal(cmd)
	defer stop()
	f.watchLoop(ctx)
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return err
	}
	defer listener.Close()
	err = f.openRecordings()
	if err != nil {
		return err
	}

	_, port, _ := net.SplitHostPort(listener.Addr().String())
	f.config.Invitation = fmt.Sprintf("ssh -p %s %s", port, hostName(address.IP))
	f.announce()
	if f.present && logIsOnScreen() {
		stderr.Hold(true)
		defer stderr.Hold(false)
	}
	f.config.Demo = f.Options
	f.config.Log = slog.New(slog.NewTextHandler(stderr, nil))
	err = server.Serve(ctx, listener, f.config)
	return cmp.Or(err, f.record.close())
}

// readTour keeps the script for the t key, so that it does not play from the start.
func (f *serveFlags) readTour() error {
	err := f.read(f.tourPath, f.readScript)
	f.Tour = f.Script
	f.Script = nil
	return err
}

func (f *serveFlags) findPresenter(cmd *cobra.Command) (err error) {
	if !isTerminal(os.Stdout) {
		return errors.New("--present needs a terminal to show the demo on (over SSH, use ssh -t); without one, leave it out")
	}
	if !cmd.Flags().Changed("max-clients") {
		f.config.MaxVisitors = 0 // the server's default for a class
	}
	f.config.Presenter, err = tui.LocalTerminal()
	return err
}

// openRecordings comes last, so that no file is emptied for a server that cannot start.
func (f *serveFlags) openRecordings() error {
	hostKey, err := os.Stat(f.hostKey)
	if err == nil {
		f.inputs = append(f.inputs, hostKey)
	}
	err = f.record.check(&f.shared)
	if err != nil {
		return err
	}
	return f.record.open(&f.shared)
}

// logIsOnScreen reports whether standard error goes to the presenter's terminal.
func logIsOnScreen() bool {
	log, _ := os.Stderr.Stat()
	screen, _ := os.Stdout.Stat()
	tty, _ := os.Stat("/dev/tty")
	return os.SameFile(log, screen) || os.SameFile(log, tty)
}

// announce says how to connect. The server starts whether or not anyone reads it.
func (f *serveFlags) announce() {
	out := spool.NewLossy(withoutSIGPIPE(os.Stdout))
	fingerprint := ssh.FingerprintSHA256(f.config.HostKey.PublicKey())
	fmt.Fprintf(out, "Host key %s (%s)\nConnect with: %s\n", fingerprint, textfile.Printable(f.hostKey), f.config.Invitation)
	out.Flush()
}

// hostName returns what a visitor should call a server that listens on ip.
func hostName(ip net.IP) string {
	switch {
	case ip.Equal(net.IPv4(127, 0, 0, 1)):
		return "localhost"
	case ip != nil && !ip.IsUnspecified():
		return ip.String()
	}
	name, _ := os.Hostname()
	return cmp.Or(name, "localhost")
}
