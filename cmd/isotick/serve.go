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

	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/tui/server"
)

type serveFlags struct {
	shared
	config         server.Config
	listen         string
	hostKey        string
	authorizedKeys string
	public         bool
}

func newServe() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Give everyone who connects with ssh a demo of their own",
		Example: `  isotick serve                            then: ssh -p 2222 localhost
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
	flags.IntVar(&f.config.MaxVisitors, "max-clients", server.DefaultMaxVisitors, "let in at most `n` visitors at once")
	flags.DurationVar(&f.config.IdleTime, "idle-timeout", server.DefaultIdleTime, "send a visitor away after this `time` without a key")
	f.addSceneFlags(cmd)
	f.addPacingFlag(cmd)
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
	}
	return address, nil
}

func (f *serveFlags) readKeys() error {
	err := f.read(f.authorizedKeys, func(name string, file *os.File) (err error) {
		f.config.AuthorizedKeys, err = server.ReadAuthorizedKeys(name, file)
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
	err = f.readKeys()
	if err != nil {
		return err
	}
	ctx, stop := untilSignal(cmd)
	defer stop()
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return err
	}

	f.announce(cmd, listener.Addr(), address.IP)
	f.config.Demo = f.Options
	f.config.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	return server.Serve(ctx, listener, f.config)
}

// announce says how to connect. The server starts whether or not anyone reads it.
func (f *serveFlags) announce(cmd *cobra.Command, bound net.Addr, ip net.IP) {
	out := newOutlet(cmd.OutOrStdout())
	fingerprint := ssh.FingerprintSHA256(f.config.HostKey.PublicKey())
	_, port, _ := net.SplitHostPort(bound.String())
	fmt.Fprintf(out, "Host key %s (%s)\nConnect with: ssh -p %s %s\n",
		fingerprint, textfile.Printable(f.hostKey), port, hostName(ip))
	flush(out)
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
