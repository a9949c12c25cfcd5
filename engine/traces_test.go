package engine_test

import (
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
)

func TestReferenceTraces(t *testing.T) {
	paths, _ := filepath.Glob("testdata/traces/*.txt")
	if len(paths) == 0 {
		t.Fatal("no traces")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			times := strings.Fields(read(t, path))
			expected := read(t, strings.TrimSuffix(path, ".txt")+".expected.csv")
			rows, err := csv.NewReader(strings.NewReader(expected)).ReadAll()
			if err != nil {
				t.Fatal(err)
			}
			var s *engine.Stepper
			for _, row := range rows[1:] {
				n := int(number(t, row[2]))
				if n == 1 {
					s = newStepper(t, configOf(row[0], row[1]))
				}
				steps := frame(s, time.Duration(math.Round(number(t, times[n-1])*1e6)))
				if steps != int(number(t, row[3])) {
					t.Fatalf("%v: ran %d steps", row, steps)
				}
				st := s.Stats()
				for i, got := range []time.Duration{st.Game, st.Owed, st.Dropped} {
					if math.Abs(float64(got)/1e6-number(t, row[4+i])) > 0.00051 {
						t.Fatalf("%v: %s is %v", row, rows[0][4+i], got)
					}
				}
			}
		})
	}
}

func configOf(strategy, backlog string) engine.Config {
	all := engine.Strategies()
	cfg := engine.Config{Strategy: all[slices.IndexFunc(all, func(s engine.Strategy) bool { return s.Name() == strategy })]}
	if backlog == "carry" {
		cfg.Backlog = engine.Carry
	}
	return cfg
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
