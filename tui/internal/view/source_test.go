package view

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/tui/internal/demo"
)

func withSource(t *testing.T, lines ...string) *demo.Snapshot {
	t.Helper()
	s := after(t, nil, "x", time.Second)
	s.Scene.Loop = &loops.Loop{Strategy: clamped{}}
	s.Code = demo.Code{}
	s.Source = demo.Source{}
	s.Source.Lines = lines
	s.Source.Line = len(lines)
	return s
}

func TestALuaLineHasTheWidthOfTheWindow(t *testing.T) {
	line := "update(step) -- " + strings.Repeat("long ", 16) + "end"
	for _, w := range []Window{{Width: 130, Height: 30}, {Width: 130, Height: 40}, large} {
		expect(t, withSource(t, line), w, line)
	}
}

func TestTheBlankStarterFitsUnderItsName(t *testing.T) {
	blank, err := os.ReadFile("../../../internal/loops/lualoop/starters/blank.lua")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(blank)), "\n")
	expect(t, withSource(t, lines...), standard, append(lines, "\n clamped   ")...)
}

func TestUntilItsFirstCallThePaneOpensOnTheLoop(t *testing.T) {
	for _, header := range []string{"function frame(dt)", "function love.run()"} {
		comments := slices.Repeat([]string{"-- a comment"}, 20)
		s := withSource(t, slices.Concat(comments, []string{header}, comments)...)
		s.Source.Line = 0
		expect(t, s, standard, header)
	}
}
