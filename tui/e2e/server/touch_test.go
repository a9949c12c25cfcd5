package server

import (
	"crypto/ed25519"
	"crypto/sha256"
	"io"
	"slices"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/tui/server"
)

// A hardwareKey signs as a FIDO key does when nobody has touched it.
type hardwareKey struct {
	public  gossh.PublicKey
	private ed25519.PrivateKey
}

func newHardwareKey(t *testing.T) hardwareKey {
	t.Helper()
	raw, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	public, err := gossh.ParsePublicKey(gossh.Marshal(struct{ Kind, Key, Application string }{gossh.KeyAlgoSKED25519, string(raw), "ssh:"}))
	check(t, err)
	return hardwareKey{public, private}
}

func (k hardwareKey) PublicKey() gossh.PublicKey { return k.public }

func (k hardwareKey) Sign(_ io.Reader, data []byte) (*gossh.Signature, error) {
	application, message := sha256.Sum256([]byte("ssh:")), sha256.Sum256(data)
	flagsAndCounter := make([]byte, 5)
	signature := ed25519.Sign(k.private, slices.Concat(application[:], flagsAndCounter, message[:]))
	return &gossh.Signature{Format: gossh.KeyAlgoSKED25519, Blob: signature, Rest: flagsAndCounter}, nil
}

func TestOnlyAKeyThatNeedsNoTouchLogsInWithoutOne(t *testing.T) {
	excused, other := newHardwareKey(t), newHardwareKey(t)
	file := "no-touch-required " + string(gossh.MarshalAuthorizedKey(excused.public)) + string(gossh.MarshalAuthorizedKey(other.public))
	keys, err := server.ReadAuthorizedKeys("keys", strings.NewReader(file), func(why error) { t.Error(why) })
	check(t, err)
	h := open(t, server.Config{AuthorizedKeys: keys})

	_, err = h.dial(gossh.PublicKeys(excused))
	check(t, err)
	_, err = h.dial(gossh.PublicKeys(other))
	if err == nil {
		t.Error("a key that must be touched was let in without")
	}
}
