package mapgrid

import (
	_ "embed"
	"strings"
	"sync"
)

//go:embed island.txt
var islandFile string

var island = sync.OnceValue(func() *Map {
	m, err := Read("island.txt", strings.NewReader(islandFile))
	if err != nil {
		panic(err)
	}
	return m
})

// Island returns the built-in map.
func Island() *Map { return island() }
