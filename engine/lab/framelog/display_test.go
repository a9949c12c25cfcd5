package framelog

import (
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// judder returns the mean judder of a variable step in ms, how many frames that
// covers, and how many were never displayed.
func judder(log *Log) (mean float64, scored, unseen int) {
	var moved, sum time.Duration
	cursor := log.Cursor()
	for dt, ok := cursor.Next(); ok; dt, ok = cursor.Next() {
		moved += dt
		sinceLast, displayed := cursor.Display()
		if !displayed {
			unseen++
			continue
		}
		if sinceLast > 0 {
			sum += (moved - sinceLast).Abs()
			scored++
		}
		moved = 0
	}
	return sum.Seconds() * 1000 / float64(scored), scored, unseen
}

func TestPresentMonDisplayTimes(t *testing.T) {
	for name, wantScored := range map[string]int{"test_case_5.csv": 173, "test_case_5_v1.csv": 174, "test_case_5_v2.csv": 173} {
		data, err := os.ReadFile(filepath.Join("../../../../shared/presentmon", name))
		if err != nil {
			t.Skip("PresentMon's own test captures are not beside this checkout")
		}
		log := mustRead(t, string(data), "")
		mean, scored, unseen := judder(log)
		if !log.HasDisplayTimes || scored != wantScored || unseen != 84 || math.Abs(mean-5.58) > 0.02 {
			t.Errorf("%s: judder %.3f ms over %d frames, %d never displayed", name, mean, scored, unseen)
		}
	}
}
