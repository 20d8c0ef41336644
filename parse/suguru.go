package parse

import "github.com/gridlens/gridlens/puzzle"

// Suguru parses a Suguru puzzle.
func Suguru(spec puzzle.Spec) (*puzzle.Suguru, error) {
	const largest = puzzle.MaxSide // The solver keeps a slot in each cell for each digit of its region.
	f := newFields(spec)
	p := &puzzle.Suguru{Givens: f.givenDigits(1, largest), Regions: f.regions()}
	for _, region := range puzzle.RegionCells(p.Regions) {
		if len(region) > largest {
			f.failAt("regions", region[0], "this region has %d cells, and the limit is %d", len(region), largest)
		}
		for _, c := range region {
			if given := p.Givens.At(c); given > len(region) {
				f.failAt("grid", c, "%d is too high for a region of %d cells", given, len(region))
			}
		}
	}
	return finish(f, p)
}
