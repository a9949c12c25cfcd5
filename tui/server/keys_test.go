package server

import (
	"bytes"
	"crypto/ed25519"
	"os"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func TestTheHostKeyIsMadeOnceAndNeverReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "isotick", "host_key")
	first, err := LoadHostKey(path)
	check(t, err)
	second, err := LoadHostKey(path)
	check(t, err)
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 || !bytes.Equal(first.PublicKey().Marshal(), second.PublicKey().Marshal()) {
		t.Errorf("mode %v, or the key changed", info.Mode())
	}

	check(t, os.WriteFile(path, []byte("notes"), 0o600))
	_, err = LoadHostKey(path)
	if data, _ := os.ReadFile(path); err == nil || string(data) != "notes" {
		t.Errorf("a file that is no key gave %v and became %q", err, data)
	}
}

func TestAuthorizedKeysFile(t *testing.T) {
	line := string(gossh.MarshalAuthorizedKey(newKey(t).PublicKey()))
	if keys, err := ReadAuthorizedKeys("k", strings.NewReader("\ufeff# class\r\n"+line+"\nrestrict,pty "+line), func(error) {}); err != nil || len(keys) != 2 {
		t.Errorf("%d keys, %v", len(keys), err)
	}
	for text, want := range map[string]string{
		"# nobody yet\n":           "k: no public keys",
		"ssh-ed25519 oops\n":       "k:1: not a public key",
		`from="127.0.0.2" ` + line: "k:1: this key is left out: the option",
	} {
		if _, err := ReadAuthorizedKeys("k", strings.NewReader(text), func(error) {}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAKeysOptionsAreHonouredOrItIsLeftOut(t *testing.T) {
	line := string(gossh.MarshalAuthorizedKey(newKey(t).PublicKey()))
	other := string(gossh.MarshalAuthorizedKey(newKey(t).PublicKey()))
	for options, want := range map[string]string{
		"no-port-forwarding,No-X11-Forwarding": "",
		`permitopen="a:1",restrict,pty`:        "",
		`environment="A=b",no-touch-required`:  "",
		"verify-required":                      "cannot be enforced",
		"no-pty":                               "forbids the terminal",
		"RESTRICT":                             "forbids the terminal",
		"pty,restrict":                         "forbids the terminal",
		`command="echo a,pty"`:                 "cannot be enforced",
		`pty,expiry-time="20200101"`:           "cannot be enforced",
		"cert-authority":                       "cannot be enforced",
		`expiry-tme="20200101"`:                "is unknown",
		`restrict,pty="no"`:                    "is unknown",
		"permitopen":                           "is unknown",
		"ssh-ed25519 oops\n#":                  "not a public key",
		"ann":                                  "is unknown",
	} {
		warning := ""
		keys, err := ReadAuthorizedKeys("k", strings.NewReader(line+options+" "+other), func(why error) { warning += why.Error() })
		check(t, err)
		leftOut := len(keys) == 1 && string(gossh.MarshalAuthorizedKey(keys[0])) == line
		switch {
		case want == "" && len(keys) == 2 && warning == "":
		case want != "" && leftOut && strings.HasPrefix(warning, "k:2: ") && strings.Contains(warning, want):
		default:
			t.Errorf("%s: got %d keys and %q, want %q", options, len(keys), warning, want)
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newKey(t *testing.T) gossh.Signer {
	t.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	signer, err := gossh.NewSignerFromKey(private)
	check(t, err)
	return signer
}
