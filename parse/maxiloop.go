package parse

import "github.com/gridlens/gridlens/puzzle"

// MaxiLoop parses a Maxi Loop puzzle.
func MaxiLoop(spec puzzle.Spec) (*puzzle.MaxiLoop, error) {
	f := newFields(spec)
	p := &puzzle.MaxiLoop{NumberedRegions: f.loopRegions()}
	if f.variant("extra-regions") {
		p.ExtraRegions = f.cages("extra_regions", spec.ExtraRegions)
	}
	for i, cage := range p.ExtraRegions {
		if cage.Value == nil || *cage.Value == 0 {
			f.fail(entry("extra_regions", i), "it needs a value of 1 or more")
		}
	}
	return finish(f, p)
}
