package framelog

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode"
)

func FuzzRead(f *testing.F) {
	files, _ := filepath.Glob("testdata/*.*")
	for _, path := range files {
		f.Add([]byte(sample(f, filepath.Base(path))), "", uint8(0))
	}
	f.Add([]byte(mixed), "ProcessID", uint8(1))
	f.Add([]byte("Application,FrameType,TimeInQPC,MsBetweenPresents,DisplayedTime\ng,AMD AFMF,1,9,8\ng,Application,1,9,8"), "", uint8(0))
	f.Add([]byte("MsBetweenPresents,Dropped,MsBetweenDisplayChange\n10,0,0\n11,1,0\n12,0,16"), "", uint8(0))
	f.Fuzz(func(t *testing.T, data []byte, column string, unit uint8) {
		options := Options{Column: column}
		if unit > 0 {
			options.Unit = units[int(unit)%len(units)]
		}
		checkRead(t, data, options)
	})
}

// FuzzCapFrameX keeps the JSON around the arrays sound, to reach what is behind it.
func FuzzCapFrameX(f *testing.F) {
	f.Add("16,17.5,null", `0,"NaN",33`, "false,true,0")
	f.Fuzz(func(t *testing.T, times, changes, drops string) {
		run := `"MsBetweenDisplayChange":[` + changes + `],"MsBetweenPresents":[` + times + `],"Dropped":[` + drops + "]"
		checkRead(t, []byte(capture(run, run)), Options{})
	})
}

// checkRead wants a printable refusal, or a log that agrees with itself.
func checkRead(t *testing.T, data []byte, options Options) {
	t.Helper()
	log, err := Read("log", bytes.NewReader(data), options)
	if err != nil {
		if !strings.HasPrefix(err.Error(), "log:") || strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Fatalf("error %q", err)
		}
		return
	}
	defer log.Close()
	var total time.Duration
	frames := 0
	timed := false
	cursor := log.Cursor()
	for dt, ok := cursor.Next(); ok; dt, ok = cursor.Next() {
		sinceLast, displayed := cursor.Display()
		if dt < 0 || sinceLast < 0 || sinceLast > MaxTotal || !displayed && !log.HasDisplayTimes {
			t.Fatalf("frame %d takes %v; displayed %t, after %v", frames, dt, displayed, sinceLast)
		}
		frames++
		total += dt
		timed = timed || sinceLast > 0
	}
	if frames == 0 || frames != log.Frames || total != log.Total || total > MaxTotal || timed != log.HasDisplayTimes {
		t.Fatalf("%d frames in %v are said to be %d in %v", frames, total, log.Frames, log.Total)
	}
	if text := log.Format + strings.Join(log.Notices, ""); strings.ContainsFunc(text, unicode.IsControl) {
		t.Fatalf("notices %q", text)
	}
}
