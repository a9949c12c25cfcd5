package tui

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2/terminfo"

	"github.com/isotick/isotick/tui/internal/view"
)

// wideLanguages are those whose terminals often give block characters two columns.
var wideLanguages = []string{"ja", "ko", "zh"}

// look returns what the terminal can show, by its environment.
func (t *Terminal) look() view.Look {
	locale := strings.ToLower(cmp.Or(t.Getenv("LC_ALL"), t.Getenv("LC_CTYPE"), t.Getenv("LANG")))
	language, _, _ := strings.Cut(strings.ReplaceAll(locale, ".", "_"), "_")
	look := view.Look{
		Colors:  256,
		Unicode: strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8"),
		Wide:    slices.Contains(wideLanguages, language),
	}
	switch name := t.Getenv("TERM"); {
	case t.Getenv("NO_COLOR") != "":
		look.Colors = 0
		look.KeptPlainBy = "NO_COLOR"
	case t.Getenv("COLORTERM") == "" && !strings.HasSuffix(name, "-256color"):
		look.Colors = colorsOf(name)
	}
	return look
}

// limit takes from a look what the options rule out.
func (o *Options) limit(look view.Look) view.Look {
	if o.ASCII {
		look.Unicode = false
		look.KeptPlainBy = "--ascii"
	}
	return look
}

// tcell's lookup writes to the entries that it finds.
var terminfoLock sync.Mutex

// colorsOf asks only tcell's built-in list, which runs no program and reads no
// file. A terminal too new to be on it can be trusted with 256 colours.
func colorsOf(name string) int {
	terminfoLock.Lock()
	defer terminfoLock.Unlock()
	if entry, err := terminfo.LookupTerminfo(name); err == nil {
		return entry.Colors
	}
	return 256
}
