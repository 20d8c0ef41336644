package parse

import "github.com/gridlens/gridlens/puzzle"

// MaxiLoop parses a Maxi Loop puzzle.
func MaxiLoop(spec puzzle.Spec) (*puzzle.MaxiLoop, error) {
	f := newFields(spec)
	p := &puzzle.MaxiLoop{NumberedRegions: f.loopRegions()}
	return finish(f, p)
}
