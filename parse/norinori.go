package parse

import "github.com/gridlens/gridlens/puzzle"

// Norinori parses a Norinori puzzle.
func Norinori(spec puzzle.Spec) (*puzzle.Norinori, error) {
	f := newFields(spec)
	f.blank()
	return finish(f, &puzzle.Norinori{Regions: f.regions()})
}
