package lualoop

import (
	"embed"
	"strings"
)

//go:embed starters/*.lua
var starterFiles embed.FS

// starterNames are in the order of the course in docs/loops.md.
var starterNames = []string{"blank", "catchup", "love", "puzzle1", "puzzle2", "puzzle3", "puzzle4", "puzzle5", "smooth"}

// A Starter is a loop to start from.
type Starter struct {
	Name, Source string
}

// Starters returns the loops that are built in.
func Starters() []Starter {
	var starters []Starter
	for _, name := range starterNames {
		source, err := starterFiles.ReadFile("starters/" + name + ".lua")
		if err != nil {
			panic(err) // it is embedded
		}
		starters = append(starters, Starter{Name: name, Source: string(source)})
	}
	return starters
}

// Summary returns the comment on the first line.
func (s Starter) Summary() string {
	first, _, _ := strings.Cut(s.Source, "\n")
	return strings.TrimPrefix(first, "-- ")
}
