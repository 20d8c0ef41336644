package parse

import "github.com/gridlens/gridlens/puzzle"

// LiarLoop parses a Liar Loop puzzle.
func LiarLoop(spec puzzle.Spec) (*puzzle.LiarLoop, error) {
	f := newFields(spec)
	return finish(f, &puzzle.LiarLoop{NumberedRegions: f.loopRegions()})
}
