package parse

import "github.com/gridlens/gridlens/puzzle"

// StarBattle parses a Star Battle puzzle.
func StarBattle(spec puzzle.Spec) (*puzzle.StarBattle, error) {
	f := newFields(spec)
	f.blank()
	f.square()
	p := &puzzle.StarBattle{Regions: f.regions(), Stars: spec.Stars}
	f.use("stars")
	if p.Stars < 1 || p.Stars > f.rows {
		f.fail("stars", "expected the stars a row, from 1 to %d, not %d", f.rows, p.Stars)
	}
	return finish(f, p)
}
