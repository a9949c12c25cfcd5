package server

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/internal/safefile"
	"github.com/isotick/isotick/internal/textfile"
)

// LoadHostKey reads the private key at path. If there is no file, it first makes
// an Ed25519 key there that only the user can read. It never replaces a file.
func LoadHostKey(path string) (gossh.Signer, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		// Another server may get there first. Its key is then the one.
		err = createHostKey(path)
		if err == nil || errors.Is(err, fs.ErrExist) {
			data, err = os.ReadFile(path)
		}
	}
	if err != nil {
		return nil, textfile.PathError(path, err)
	}
	key, err := gossh.ParsePrivateKey(data)
	if err != nil {
		return nil, textfile.PathError(path, errors.New("not an SSH private key without a passphrase; it was left as it is"))
	}
	return key, nil
}

func createHostKey(path string) error {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	block, err := gossh.MarshalPrivateKey(private, "isotick host key")
	if err != nil {
		return err
	}
	err = os.MkdirAll(filepath.Dir(path), 0o700)
	if err != nil {
		return err
	}
	return safefile.Create(path, 0o600, pem.EncodeToMemory(block))
}

// ReadAuthorizedKeys reads public keys in OpenSSH's authorized_keys format. It leaves out a
// line that is no key, or has an option that is unknown or that letting it in would not honour,
// and warns of each. A file with no key left is an error, so that it can never mean "let anyone in".
func ReadAuthorizedKeys(name string, r io.Reader, warn func(error)) ([]gossh.PublicKey, error) {
	var keys []gossh.PublicKey
	var leftOut []error
	file := textfile.NewReader(name, r)
	for line, ok := file.Next(); ok; line, ok = file.Next() {
		key, _, options, _, err := gossh.ParseAuthorizedKey(line)
		if err != nil {
			leftOut = append(leftOut, file.Errorf("not a public key, so it is left out; want a line such as \"ssh-ed25519 AAAA...\""))
			continue
		}
		err = checkOptions(options)
		if err != nil {
			leftOut = append(leftOut, file.Errorf("this key is left out: %v", err))
			continue
		}
		if slices.ContainsFunc(options, func(option string) bool { return strings.EqualFold(option, noTouch) }) {
			key = untouchedKey{key}
		}
		keys = append(keys, key)
	}

	switch {
	case file.Err() != nil:
		return nil, file.Err()
	case len(keys) == 0 && len(leftOut) > 0:
		return nil, fmt.Errorf("%w; and no other key can be let in", leftOut[0])
	case len(keys) == 0:
		return nil, file.FileErrorf("no public keys")
	}
	for _, err := range leftOut {
		warn(err)
	}
	return keys, nil
}
