package lualoop

import (
	"regexp"
	"strings"

	"github.com/yuin/gopher-lua/parse"
)

var escape = regexp.MustCompile(`(?s)\\.`)

// checkEscapes refuses the escapes that gopher-lua would misread: it takes "\x41" for "x41".
// A backslash in a comment or a long string is no escape. To tell those apart, each unknown
// escape is replaced by a mark that the scanner decodes only in a quoted string.
func (l *Loop) checkEscapes(source string) error {
	const known, mark, decoded = "abfnrtv\\\"'\n0123456789", `\001\002\003`, "\x01\x02\x03"
	marked := escape.ReplaceAllStringFunc(source, func(pair string) string {
		if strings.Contains(known, pair[1:]) {
			return pair
		}
		return mark + pair[1:]
	})
	scanner := parse.NewScanner(strings.NewReader(marked), chunkName)
	for {
		token, err := scanner.Scan(&parse.Lexer{})
		if err != nil || token.Type == parse.EOF {
			return err
		}
		_, after, found := strings.Cut(token.Str, decoded)
		if found && after != "" {
			return l.errorAt(token.Pos.Line, `a loop cannot use the escape \`+string([]rune(after)[0])+`: write the character, or its code in decimal as in \65`)
		}
	}
}
