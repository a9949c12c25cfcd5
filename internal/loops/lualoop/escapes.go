package lualoop

import (
	"regexp"
	"strings"

	"github.com/yuin/gopher-lua/parse"
)

var escape = regexp.MustCompile(`(?s)\\.`)

// checkEscapes refuses those that gopher-lua would read as a plain letter, such as \x41 and \z.
// Each is given a mark that only a quoted string decodes, since elsewhere it is no escape.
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
