package lualoop_test

import (
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// bodies are one frame of each strategy. The accumulator forgives a nanosecond, as the
// engine's does: a float can fall short of a whole step that the exact sum reaches.
var bodies = map[string]string{
	"fixed":       "UPDATE(step) RENDER()",
	"variable":    "if dt > 0 then UPDATE(dt) end RENDER()",
	"semifixed":   "while dt > 1e-9 do local slice = math.min(dt, step) UPDATE(slice) dt = dt - slice end RENDER()",
	"accumulator": "acc = acc + dt while acc >= step - 1e-9 do UPDATE(step) acc = acc - step end RENDER(acc / step)",
}

var forms = map[string]string{
	"frame": `function frame(dt) BODY end`,
	"love 11": `function love.run()
		love.timer.step()
		return function()
			local dt = love.timer.step()
			BODY
			love.graphics.present()
		end
	end`,
	"love 0.10": `function love.run()
		love.math.setRandomSeed(os.time())
		while true do
			love.event.pump()
			for name in love.event.poll() do love.handlers[name]() end
			love.timer.step()
			local dt = love.timer.getDelta()
			BODY
			if love.graphics.isActive() then love.graphics.present() end
		end
	end`,
}

func inForm(form, body string) string {
	names := strings.NewReplacer("UPDATE", "love.update", "RENDER", "love.draw")
	if form == "frame" {
		names = strings.NewReplacer("UPDATE", "update", "RENDER", "render")
	}
	return "local step, acc = 1/60, 0\n" + strings.Replace(forms[form], "BODY", names.Replace(body), 1)
}

func TestEveryFormGivesTheReferenceSteps(t *testing.T) {
	paths, _ := filepath.Glob("../../../engine/testdata/traces/*.txt")
	if len(paths) == 0 {
		t.Fatal("no traces")
	}
	for _, path := range paths {
		times := strings.Fields(read(t, path))
		rows, err := csv.NewReader(strings.NewReader(read(t, strings.TrimSuffix(path, ".txt")+".expected.csv"))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for form := range forms {
			t.Run(filepath.Base(path)+"/"+form, func(t *testing.T) { followRows(t, form, times, rows[1:]) })
		}
	}
}

func followRows(t *testing.T, form string, times []string, rows [][]string) {
	var p player
	followed := map[string]bool{}
	for _, row := range rows {
		body, ok := bodies[row[0]]
		if !ok {
			continue
		}
		followed[row[0]] = true
		n := int(number(t, row[2]))
		if n == 1 {
			p = play(t, inForm(form, body))
		}
		steps := p.frame(time.Duration(math.Round(number(t, times[n-1]) * 1e6)))
		st := p.stepper.Stats()
		if steps != int(number(t, row[3])) || math.Abs(float64(st.Game)/1e6-number(t, row[4])) > 0.00051 {
			t.Fatalf("%v: ran %d steps, to %v (%v)", row, steps, st.Game, p.Err())
		}
		if st.Real != st.Game+st.Owed+st.Dropped+st.Skew || st.Accumulating {
			t.Fatalf("%v: the account is %+v", row, st)
		}
	}
	if len(followed) != len(bodies) {
		t.Errorf("followed only %v", followed)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func number(t *testing.T, s string) float64 {
	t.Helper()
	f, err := strconv.ParseFloat(s, 64)
	if err != nil {
		t.Fatal(err)
	}
	return f
}
