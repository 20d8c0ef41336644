package transcribe

import (
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// cage is a group of cells, with the small numbers that may belong to it.
type cage struct {
	cells           []puzzle.Cell // in reading order
	corner, circled *spot
}

func (t *Transcript) isSum(s *spot) bool {
	return s.InCorner() && s.Kind.Best() != scene.Circled && !t.onMedal(s)
}

// CornerNumbers counts the small numbers at the top left of cells that nothing has claimed.
func (t *Transcript) CornerNumbers() (count int) {
	for c := range t.Cells {
		if sums := t.texts(c, t.isSum); len(sums) > 0 && t.printed(sums[0]) > 0.5 {
			count++
		}
	}
	return count
}

// cageOf finds the numbers of a group of cells. The sum usually stands in the first, but may in any.
func (t *Transcript) cageOf(cells []puzzle.Cell) cage {
	likeliest := func(test func(*spot) bool) (best *spot) {
		for _, c := range cells {
			if found := t.texts(c, test); len(found) > 0 && (best == nil || t.printed(found[0]) > max(t.printed(best), 0.5)) {
				best = found[0]
			}
		}
		return best
	}
	slices.SortFunc(cells, puzzle.Cell.Compare)
	return cage{cells, likeliest(t.isSum), likeliest(func(s *spot) bool { return s.Kind.Best() == scene.Circled })}
}

// outlinedCages returns the cages that are drawn just inside their cells.
func (t *Transcript) outlinedCages() [][]puzzle.Cell {
	caged := 0.0
	for c := range t.Cells {
		caged = max(caged, t.Scene.At(scene.In(c), scene.Caged).Of(scene.Yes))
	}
	if caged < 0.5 {
		return nil
	}
	var walls []scene.Site
	groups := t.Scene.Cages(func(site scene.Site) bool {
		is := t.Is(keyOf(site, scene.CageWall), t.Scene.At(site, scene.CageWall).Of(scene.Yes), "there", "not there")
		if is {
			walls = append(walls, site)
		}
		return is
	})
	// A wall that parts no cage from anything means that another has been missed.
	numbers := puzzle.NewGrid(t.Scene.Rows, t.Scene.Cols, 0)
	for i, cells := range groups {
		for _, c := range cells {
			numbers.Set(c, i+1)
		}
	}
	if i := slices.IndexFunc(walls, func(w scene.Site) bool { return numbers.At(w.Cell()) == numbers.At(w.Cell().Step(w.Across())) }); i >= 0 {
		t.Problem(walls[i].Cell(), "the dotted line %s does not close a cage", t.Place(walls[i].Cell()))
	}
	return groups
}

// BoldCages reports whether a board shows the cages of a killer by bold lines: so many regions have a number in their corner.
func (t *Transcript) BoldCages() bool {
	regions := len(puzzle.RegionCells(t.Divide(func(c puzzle.Cell, d puzzle.Direction) bool { return t.Bold(c, d) > 0.5 })))
	return regions > t.Longest() && 4*t.CornerNumbers() >= 3*regions && 3*t.CornerNumbers() <= 4*regions
}

// cageGroups returns a board's cages, however the publisher shows them.
func (t *Transcript) cageGroups() [][]puzzle.Cell {
	if groups := t.outlinedCages(); len(groups) > 0 {
		return groups
	}
	if t.CornerNumbers() > t.Longest() {
		if t.BoldCages() {
			t.ClaimAll(AllBorders)
			return puzzle.RegionCells(t.Divide(t.IsBold))
		}
		if groups := puzzle.RegionCells(t.Divide(t.isTinted)); len(groups) > t.Longest() {
			t.claimShades()
			return groups
		}
	}
	if t.Has("clone") != t.Has("extra-regions") && !t.Has("even-odd") { // Many publishers shade these.
		grey := puzzle.MapGrid(t.Grid, func(c puzzle.Cell, _ string) bool { return t.IsGrey(c) })
		return grey.Areas(func(is bool) bool { return is }, nil)
	}
	return nil
}

// cages reads cages: with sums, with circled numbers, or bare.
func (t *Transcript) cages() {
	var cages []cage
	sums, circles := 0, 0
	sure := func(s *spot) bool { return s != nil && t.printed(s) > 0.5 }
	for _, cells := range t.cageGroups() {
		cg := t.cageOf(cells)
		if cages = append(cages, cg); sure(cg.circled) {
			circles++
		} else if sure(cg.corner) {
			sums++
		}
	}
	switch {
	case len(cages) == 0 || t.Has("killer") || t.Has("clone") || t.Has("extra-regions"):
	case circles == len(cages):
		t.Shows("extra-regions")
	case 2*sums > len(cages):
		t.Shows("killer")
	}
	for _, cg := range cages {
		first := cg.cells[0]
		switch bare := !sure(cg.corner) && !sure(cg.circled); {
		case t.Has("extra-regions") && (sure(cg.circled) || bare && !t.Has("clone")):
			t.Spec.ExtraRegions = append(t.Spec.ExtraRegions, puzzle.Cage{Cells: cg.cells, Value: t.number(Key{first, "circled number"}, cg.circled, Digits(len(cg.cells)))})
		case t.Has("clone") && bare && !t.Has("extra-regions"):
			t.Spec.Clones = append(t.Spec.Clones, cg.cells)
		case t.Has("killer") && !sure(cg.circled):
			sum := t.number(Key{first, "cage's sum"}, cg.corner, Alphabet{High: len(cg.cells) * (t.Longest() + t.SplitsInRow())})
			t.Spec.Cages = append(t.Spec.Cages, puzzle.Cage{Cells: cg.cells, Value: sum})
			if sum == nil && 10*sums >= 8*len(cages) && len(cages) > t.Longest() {
				t.Problem(first, "found no sum for the cage %s", t.Place(first))
			} else if sum == nil && 2*sums > len(cages) {
				t.Caveat(first, "found no sum for the cage %s", t.Place(first))
			}
		default:
			t.Problem(first, "could not tell what the dotted cage %s means; name its variant with --variant", t.Place(first))
		}
	}
}

// number reads a small number that belongs to an ornament, if it has one. It is a problem if that is no number of the alphabet.
func (t *Transcript) number(key Key, s *spot, a Alphabet) *int {
	if s == nil {
		return nil
	}
	text, legible := t.symbol(key, s, a)
	if s.claimed = true; !legible {
		t.Problem(key.Cell, "could not read the %s %s", key.Part, t.Place(key.Cell))
	}
	if n, err := strconv.Atoi(text); err == nil {
		return &n
	}
	return nil
}
