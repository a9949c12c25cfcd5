package framelog

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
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
	// PresentMon's own MsAnimationError averages 5.51 ms. Its first version has only presents to go by.
	for name, want := range map[string]struct {
		scored int
		mean   float64
	}{"test_case_5.csv": {173, 5.51}, "test_case_5_v1.csv": {174, 5.58}, "test_case_5_v2.csv": {173, 5.51}} {
		data, err := os.ReadFile(filepath.Join("../../../shared/presentmon", name))
		if err != nil {
			t.Skip("PresentMon's own test captures are not beside this checkout")
		}
		log := mustRead(t, string(data), "")
		mean, scored, unseen := judder(log)
		if !log.HasDisplayTimes || scored != want.scored || unseen != 84 || math.Abs(mean-want.mean) > 0.01 {
			t.Errorf("%s: judder %.3f ms over %d frames, %d never displayed", name, mean, scored, unseen)
		}
	}
}

// displays words each frame as its time and its display time in ms, with a dash
// for a frame that was never displayed.
func displays(log *Log) string {
	var all []string
	cursor := log.Cursor()
	for dt, ok := cursor.Next(); ok; dt, ok = cursor.Next() {
		if sinceLast, displayed := cursor.Display(); displayed {
			all = append(all, fmt.Sprintf("%d/%d", dt/ms, sinceLast/ms))
		} else {
			all = append(all, fmt.Sprintf("%d/-", dt/ms))
		}
	}
	return strings.Join(all, " ")
}

func TestEveryFormOfDisplayTimesReadsTheSame(t *testing.T) {
	const (
		want      = "10/0 11/- 12/16 13/33"
		presents  = `"MsBetweenPresents":[10,11,12,13]`
		changes   = `"MsBetweenDisplayChange":[0,0,16,33],"Dropped":[false,true,false,false]`
		generated = "Application,SwapChainAddress,FrameType,"
	)
	for name, text := range map[string]string{
		"Dropped":            "MsBetweenPresents,Dropped,MsBetweenDisplayChange\n10,0,0\n11,1,0\n12,0,16\n13,0,33",
		"NA":                 "MsBetweenPresents,MsBetweenDisplayChange\n10,17\n11,NA\n12,16\n13,33",
		"NA at first":        "MsBetweenPresents,MsBetweenDisplayChange,MsUntilDisplayed\n10,NA,5\n11,NA,NA\n12,16,5\n13,33,5",
		"JSON, times first":  capture(presents + "," + changes),
		"JSON, times last":   capture(changes + "," + presents),
		"JSON with NaN":      capture(presents + `,"MsBetweenDisplayChange":[17,"NaN",16,33]`),
		"a multiplier":       "MsBetweenPresents,MsBetweenDisplayChange,Frame Gen Multiplier\n9,8,2\n1,8,2\n10,8,2\n1,NA,2\n12,8,1\n11,11,3\n1,11,3\n1,11,3\n9,8,2",
		"generated presents": generated + "MsBetweenPresents,MsBetweenDisplayChange\ng,1,Application,10,8\ng,1,Intel XeSS-FG,5,8\ng,1,Application,6,NA\ng,1,Application,12,8\ng,1,Intel XeSS-FG,6,16\ng,1,Application,7,17",
		"one present twice":  generated + "TimeInQPC,MsBetweenPresents,MsBetweenDisplayChange\ng,1,Application,1,10,8\ng,1,AMD AFMF,1,10,8\ng,1,Application,2,11,NA\ng,1,Application,3,12,8\ng,1,AMD AFMF,4,13,16\ng,1,Application,4,13,17",
	} {
		if log := mustRead(t, text, ""); displays(log) != want || !log.HasDisplayTimes {
			t.Errorf("%s: %s", name, displays(log))
		}
	}
}

func TestATimeFromAFramesStartIsTheNextFramesDt(t *testing.T) {
	const generated = "Application,SwapChainAddress,FrameType,"
	for name, text := range map[string]string{
		"FrameTime":         "Application,FrameTime,DisplayedTime\ng,10,16\ng,11,NA\ndwm.exe,5,5\ng,12,33\ng,13,50",
		"MsBetweenAppStart": "MsBetweenPresents,MsBetweenAppStart,MsBetweenDisplayChange\n9,10,17\n9,11,NA\n9,12,16\n9,13,33",
		"generated":         generated + "FrameTime,DisplayedTime\ng,1,Application,10,8\ng,1,AMD AFMF,NA,8\ng,1,Application,11,NA\ng,1,Application,12,16\ng,1,AMD AFMF,0,17\ng,1,Application,13,9",
	} {
		got := displays(mustRead(t, text, ""))
		if got != "10/- 11/16 12/33 13/-" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestJudderAgreesWithPresentMonsOwnErrorColumn(t *testing.T) {
	for _, name := range []string{"presentmon-cpu-bound.csv", "presentmon-cpu-bound-v2.csv"} {
		mean, scored, _ := judder(mustRead(t, sample(t, name), ""))
		const ownSum = 2856 // ms, in all 599 rows
		if scored != 598 || math.Abs(mean*float64(scored)-ownSum) > 0.001 {
			t.Errorf("%s: %.3f ms over %d frames", name, mean, scored)
		}
	}
}

func TestWithoutDisplayTimesEveryFrameIsDisplayed(t *testing.T) {
	for _, text := range []string{
		"10\n11",
		"MsBetweenPresents,MsBetweenDisplayChange\n10,NA\n11,NA",
		capture(`"MsBetweenPresents":[10,11],"MsBetweenDisplayChange":[0,0]`),
		capture(`"MsBetweenPresents":[10,11],"MsBetweenDisplayChange":[16,16,16]`),
	} {
		if log := mustRead(t, text, ""); displays(log) != "10/0 11/0" || log.HasDisplayTimes {
			t.Errorf("%q: %s", text, displays(log))
		}
	}
}

func TestLongJSONArraysAreJoinedFromDisk(t *testing.T) {
	const pairs = memorySize / wordSize
	log := mustRead(t, capture(`"MsBetweenDisplayChange":[`+strings.Repeat("0,16,", pairs)+`33],"MsBetweenPresents":[`+strings.Repeat("7,9,", pairs)+"30]"), "")
	if want := "7/- 9/0 " + strings.Repeat("7/- 9/16 ", pairs-1) + "30/33"; displays(log) != want {
		t.Errorf("%.60s", displays(log))
	}
}
