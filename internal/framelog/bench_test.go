package framelog

import (
	"strings"
	"testing"
)

// BenchmarkRead reads a million frames in each of the main forms.
func BenchmarkRead(b *testing.B) {
	const frames = 1_000_000
	for name, text := range map[string]string{
		"list":       strings.Repeat("16.667\n", frames),
		"table":      "frame,frametime,fps\n" + strings.Repeat("1234,16.667,60\n", frames),
		"PresentMon": "Application,ProcessID,SwapChainAddress,MsBetweenPresents,MsBetweenDisplayChange\n" + strings.Repeat("game.exe,100,0x01,16.667,16.667\n", frames),
		"CapFrameX":  capture(`"MsBetweenPresents":[` + strings.Repeat("16.667,", frames-1) + "16.667]"),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				log, err := Read("log", strings.NewReader(text), Options{})
				if err != nil {
					b.Fatal(err)
				}
				if err := log.Close(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
