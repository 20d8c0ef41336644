package parse

import "github.com/gridlens/gridlens/puzzle"

// CountryRoad parses a Country Road puzzle.
func CountryRoad(spec puzzle.Spec) (*puzzle.CountryRoad, error) {
	f := newFields(spec)
	return finish(f, &puzzle.CountryRoad{NumberedRegions: f.loopRegions()})
}
