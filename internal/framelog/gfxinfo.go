package framelog

import (
	"slices"
	"strings"

	"github.com/isotick/isotick/internal/textfile"
)

// Android's "dumpsys gfxinfo" times the frames that an app drew. They are no
// passes of a game loop, so the file is recognised only to be refused by name.

func isGfxinfo(head []textfile.Row) bool {
	return slices.ContainsFunc(head, func(row textfile.Row) bool {
		return strings.Contains(row.Text, "---PROFILEDATA---") ||
			strings.Contains(row.Text, "Graphics Acceleration Info") ||
			strings.Contains(row.Text, "IntendedVsync") && strings.Contains(row.Text, "FrameCompleted")
	})
}

const gfxinfoRefusal = "Android's gfxinfo cannot be used: an idle app draws nothing, so its gaps are no stalls; log frame times in the game's loop"
