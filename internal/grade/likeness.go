package grade

import (
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// placement is how a key's board lies in the rows and columns of a board on a sheet.
type placement struct {
	quarters int         // turned clockwise
	shift    puzzle.Cell // and then moved
}

// point returns where a point of a key's board of some size lies.
func (p placement) point(at puzzle.Point, rows, cols int) puzzle.Point {
	for range p.quarters {
		at, rows, cols = puzzle.Point{X: float64(rows) - at.Y, Y: at.X}, cols, rows
	}
	return at.Add(float64(p.shift.Col), float64(p.shift.Row))
}

func (p placement) site(s scene.Site, of *scene.Scene) scene.Site {
	at := p.point(s.Point(), of.Rows, of.Cols)
	return scene.Site{int(math.Round(2 * at.Y)), int(math.Round(2 * at.X))}
}

// mesh returns the mesh of the key's board, given that of the sheet's.
func (p placement) mesh(key *scene.Scene, sheet puzzle.Mesh) (mesh puzzle.Mesh) {
	mesh.Points = make([][]puzzle.Point, key.Rows+1)
	for c := range puzzle.NewGrid(key.Rows+1, key.Cols+1, false).All() {
		mesh.Points[c.Row] = append(mesh.Points[c.Row], sheet.Place(p.point(c.Corner(), key.Rows, key.Cols)))
	}
	return mesh
}

// placements lists the ways in which a key's board can lie on a sheet's, whose outer lanes may have been missed or invented.
func placements(key, sheet *scene.Scene) (all []placement) {
	const mostExtra = 2
	for quarters := range 4 {
		size := [2]int{key.Rows, key.Cols}
		extraRows, extraCols := sheet.Rows-size[quarters%2], sheet.Cols-size[1-quarters%2]
		if max(extraRows, extraCols) > mostExtra || 2*sheet.Rows*sheet.Cols < key.Rows*key.Cols {
			continue
		}
		for row := min(extraRows, 0); row <= max(extraRows, 0); row++ {
			for col := min(extraCols, 0); col <= max(extraCols, 0); col++ {
				all = append(all, placement{quarters, puzzle.Cell{Row: row, Col: col}})
			}
		}
	}
	return all
}

// sure is the chance from which a mark of the key is a trait of its print.
const sure = 0.9

// trait is something printed that tells one puzzle from another: a mark with any of some values, or a clue's text.
type trait struct {
	scene.Key
	values []string // none for any value at all
	spot   *scene.Spot
}

// texts is the family of the traits that are spots.
const texts scene.Family = "text"

// traitsOf leaves out what every board has, such as thin lines and a frame.
func traitsOf(s *scene.Scene) (traits []trait) {
	for _, m := range s.Marks {
		c, value := m.Site.Cell(), m.Odds.Best()
		inner := s.On(c) && (!m.Site.IsEdge() || s.On(c.Step(m.Site.Across())))
		switch {
		case value == scene.Nothing, m.Odds.Something() < sure, m.Family.ByHand():
		case m.Family == scene.Line:
			if inner && m.Odds.Of(scene.Bold) >= sure {
				traits = append(traits, trait{Key: m.Key, values: []string{scene.Bold}})
			}
		case m.Family == scene.Link && value != scene.Plain && value != scene.Double:
			traits = append(traits, trait{Key: m.Key, values: []string{scene.Forward, scene.Backward}})
		case m.Family == scene.Shape && (value == scene.WhiteCircle || value == scene.BlackCircle):
			traits = append(traits, trait{Key: m.Key, values: []string{value, scene.GreyCircle}})
		case m.Family == scene.Shape && value == scene.MiddleDot:
		case inner && !slices.Contains([]scene.Family{scene.Place, scene.Hidden, scene.Unseen, scene.Tint, scene.Portal, scene.Dot}, m.Family):
			traits = append(traits, trait{Key: m.Key})
		}
	}
	for c := range s.Cells(0) {
		if !s.On(c) {
			traits = append(traits, trait{Key: scene.Key{Site: scene.In(c), Family: scene.Place}, values: []string{scene.Nothing}})
		}
	}
	for i, spot := range s.Spots {
		// The words around a board are set alike around the next, and its outside clues are numbers or single letters.
		near := spot.Centre.X > -1 && spot.Centre.Y > -1 && spot.Centre.X < float64(s.Cols+1) && spot.Centre.Y < float64(s.Rows+1)
		if text := spot.Text.Best(); near && spot.Kind.Of(scene.Clue) >= sure && text != scene.Nothing && spot.Text.Of(text) >= sure &&
			(s.On(spot.Cell()) || len(text) == 1 || text[0] <= '9') {
			traits = append(traits, trait{Key: scene.Key{Family: texts}, values: []string{text}, spot: &s.Spots[i]})
		}
	}
	return traits
}

// shownBy returns from 0 to 1 how well a sheet's scene shows a trait.
func (t trait) shownBy(sheet *scene.Scene, key *scene.Scene, p placement) float64 {
	const plain = 0.5 // Writing hides print, so a mark that is this likely counts in full.
	if t.spot == nil {
		odds := sheet.At(p.site(t.Site, key), t.Family)
		if t.values == nil {
			return min(odds.Something()/plain, 1)
		}
		return min(odds.Of(t.values...)/plain, 1)
	}
	at, shown := p.point(t.spot.Centre, key.Rows, key.Cols), 0.0
	for _, spot := range sheet.Spots {
		if math.Abs(spot.Centre.X-at.X) < 0.3 && math.Abs(spot.Centre.Y-at.Y) < 0.3 {
			read := spot.Text.Of(t.values...)
			if p.quarters > 0 { // It was read on its side.
				read = max(read, 0.9*plain*spot.Kind.Of(scene.Clue))
			}
			shown = max(shown, min(read/plain, 1))
		}
	}
	return shown
}

// likeness returns from 0 to 1 how much of a print is shown. A rare kind of trait counts for more than its number:
// the boxes of two Sudoku are alike, and their few digits tell them apart.
func likeness(traits []trait, shows func(trait) float64) float64 {
	const many = 4
	var families []scene.Family
	shown, count := map[scene.Family]float64{}, map[scene.Family]float64{}
	for _, t := range traits {
		if count[t.Family]++; count[t.Family] == 1 {
			families = append(families, t.Family)
		}
		shown[t.Family] += shows(t)
	}
	sum, weights, least := 0.0, 0.0, 1.0
	for _, family := range families {
		share, weight := shown[family]/count[family], math.Sqrt(count[family])
		if sum, weights = sum+weight*share, weights+weight; count[family] >= many {
			least = min(least, share)
		}
	}
	if weights == 0 {
		return 0
	}
	return (sum/weights + least) / 2
}

// contradictions counts the traits in whose place a sheet's scene, of the key's rows and columns, surely has something else.
// Writing can hide a clue, but it does not make another printed clue of it.
func contradictions(traits []trait, key, sheet *scene.Scene) (n int) {
	const beyondDoubt = 0.98
	for _, t := range traits {
		if t.spot != nil && slices.ContainsFunc(sheet.Spots, func(s scene.Spot) bool {
			return math.Hypot(s.Centre.X-t.spot.Centre.X, s.Centre.Y-t.spot.Centre.Y) < 0.15 && s.Kind.Of(scene.Clue) > beyondDoubt &&
				s.Text.Best() != scene.Nothing && s.Text.Best() != t.values[0] && s.Text[0].Chance > beyondDoubt
		}) {
			n++
		}
		if odds := sheet.At(t.Site, t.Family); t.Family == scene.Link && odds.Of(t.values...)-odds.Of(key.At(t.Site, t.Family).Best()) > beyondDoubt {
			n++
		}
	}
	return n
}
