package film

import (
	"image"
	"strings"
	"testing"
)

func TestAVideoOverLevel52GetsAWarning(t *testing.T) {
	for _, c := range []struct {
		width, height, fps int
		want               string
	}{
		{2880, 1728, 106, ""},
		{2880, 1728, 107, "some players stop at 106"},
		{720, 432, 1000, ""},
		{4320, 1728, 30, "some players stop at 4096x2304"},
	} {
		m, err := NewMP4(t.Context(), nil, Style{Theme: Themes[0], Scale: 1}, c.fps)
		if err != nil {
			t.Fatal(err)
		}
		m.img = image.NewRGBA(image.Rect(0, 0, c.width, c.height))
		got := strings.Join(m.Warnings(), "")
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%+v: %q", c, got)
		}
	}
}
