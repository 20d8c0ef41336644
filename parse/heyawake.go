package parse

import (
	"github.com/gridlens/gridlens/internal/rooms"
	"github.com/gridlens/gridlens/puzzle"
)

// Heyawake parses a Heyawake puzzle.
func Heyawake(spec puzzle.Spec) (*puzzle.Heyawake, error) {
	f := newFields(spec)
	f.spec.Regions = rooms.Relabel(f.split("regions", spec.Regions), f.tokens)
	return finish(f, &puzzle.Heyawake{NumberedRegions: f.numberedRegions(0)})
}
