package parse

import "github.com/gridlens/gridlens/puzzle"

// LITS parses a LITS puzzle.
func LITS(spec puzzle.Spec) (*puzzle.LITS, error) {
	f := newFields(spec)
	f.blank()
	return finish(f, &puzzle.LITS{Regions: f.regions()})
}
