package grade

import (
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/newink"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// leastFit is the share of its print that must show at a place before a board that the finder missed is read there.
const leastFit = 0.8

// besides looks for the puzzles that stand on one page of the key with a board that has been identified.
func (m *Matcher) besides(page Page, anchor candidate, known func(puzzle int) bool) (found []candidate) {
	own := m.key[anchor.puzzle]
	for i, p := range m.key {
		if known(i) || !p.sharesPage(own) {
			continue
		}
		for _, tilt := range []bool{false, true} {
			if plane, ok := newink.FitPlane(newink.Pairs(own.Print.Scene.Mesh, anchor.scene.Mesh), tilt); ok {
				if c, ok := m.lookAt(page, i, plane.Moved(p.Print.Scene.Mesh)); ok {
					found = append(found, c)
					break
				}
			}
		}
	}
	return found
}

// anywhere looks for any puzzle where it would stand if the picture were a scan of its page, any way up.
func (m *Matcher) anywhere(page Page) (candidate, bool) {
	const alike = 0.1 // how far the pages' proportions may differ
	size := page.Picture.Rect.Size()
	for _, quarters := range []int{0, 2, 1, 3} {
		upright := [2]image.Point{size, {size.Y, size.X}}[quarters%2]
		for i, p := range m.key {
			across, down := float64(upright.X)/float64(p.Print.Page.X), float64(upright.Y)/float64(p.Print.Page.Y)
			if math.Abs(across/down-1) > alike {
				continue
			}
			mesh := p.Print.Scene.Mesh.Scaled((across + down) / 2)
			for _, row := range mesh.Points {
				for k, at := range row {
					row[k] = placement{quarters: quarters}.point(at, upright.Y, upright.X)
				}
			}
			if !page.mayHaveBoardAt(mesh) {
				continue
			}
			if c, ok := m.lookAt(page, i, mesh); ok {
				return c, true
			}
		}
	}
	return candidate{}, false
}

// mayHaveBoardAt spares a search where the finder saw nothing like a board.
func (p Page) mayHaveBoardAt(mesh puzzle.Mesh) bool {
	for _, b := range p.Boards {
		if bounds(b.Mesh).Overlaps(bounds(mesh)) {
			return true
		}
	}
	return len(p.Boards) == 0
}

func bounds(mesh puzzle.Mesh) (box image.Rectangle) {
	for _, p := range mesh.Corners() {
		box = box.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(p.X), int(p.Y))))
	}
	return box
}

// lookAt reads a puzzle's board at or near a mesh, and reports whether it is surely there.
func (m *Matcher) lookAt(page Page, index int, mesh puzzle.Mesh) (candidate, bool) {
	c := candidate{puzzle: index}
	if box := bounds(mesh); !box.Inset(box.Dx() / 8).In(page.Picture.Rect) {
		return c, false
	}
	if c.copy = newink.Lay(m.key[index].Print.Flat, page.Picture, mesh); c.copy.Usual < leastFit {
		return c, false
	}
	c = m.reread(page, c)
	return c, c.likeness >= certain
}

// align lays a board over the key's print, and reads it again unless it was found in just that place and that way up.
func (m *Matcher) align(page Page, c candidate) candidate {
	clean := m.key[c.puzzle].Print
	if c.copy = newink.Lay(clean.Flat, page.Picture, c.mesh(clean.Scene, c.scene.Mesh)); c.copy.Moved || !c.aligned(clean.Scene) {
		return m.reread(page, c)
	}
	c.likeness = m.likeness(c)
	return c
}

// reread reads a candidate at its copy's mesh, with the key's cells.
func (m *Matcher) reread(page Page, c candidate) candidate {
	board := page.BoardAt(c.copy.Mesh, m.key[c.puzzle].Print.cells())
	if board == nil {
		c.copy, c.likeness = nil, min(c.likeness, possible)
		return c
	}
	if c.board == nil || c.quarters > 0 { // Otherwise the first one knows what stands around it.
		c.board = board
	}
	c.scene, c.placement = board.Scenes[0], placement{}
	c.likeness = m.likeness(c)
	return c
}

func (m *Matcher) likeness(c candidate) float64 {
	key, traits := m.key[c.puzzle].Print.Scene, m.traits[c.puzzle]
	if len(traits) == 0 && c.aligned(key) { // an empty grid, which may be under whatever else is there
		return map[bool]float64{true: certain, false: possible}[len(traitsOf(c.scene)) < key.Rows]
	}
	return likeness(traits, func(t trait) float64 {
		if c.copy != nil && t.spot != nil && c.copy.Shows(t.spot.Centre, t.spot.Width, t.spot.Height) {
			return 1 // Writing has made it illegible, but all its strokes are there.
		}
		return t.shownBy(c.scene, key, c.placement)
	})
}

func (c candidate) aligned(key *scene.Scene) bool {
	return c.placement == placement{} && c.scene.Rows == key.Rows && c.scene.Cols == key.Cols
}

// covers reports whether another candidate is for the same spot of the page.
func (c candidate) covers(other candidate) bool {
	a, b := bounds(c.scene.Mesh), bounds(other.scene.Mesh)
	shared := a.Intersect(b).Size()
	return 2*shared.X*shared.Y > min(a.Dx()*a.Dy(), b.Dx()*b.Dy())
}

func isCertain(rivals []candidate) bool {
	return len(rivals) == 1 && rivals[0].likeness >= certain && rivals[0].copy != nil
}

// locate returns the puzzles that each board of a page may be. The boards that are certain lead to those that the finder misframed or missed.
func (m *Matcher) locate(page Page) (boards [][]candidate) {
	for _, board := range page.Boards {
		if rivals := m.identify(page, board); len(rivals) > 0 {
			boards = append(boards, rivals)
		}
	}
	known := func(puzzle int) bool {
		return slices.ContainsFunc(boards, func(rivals []candidate) bool { return isCertain(rivals) && rivals[0].puzzle == puzzle })
	}
	add := func(c candidate) {
		if !slices.ContainsFunc(boards, func(rivals []candidate) bool { return isCertain(rivals) && c.covers(rivals[0]) }) {
			boards = append(slices.DeleteFunc(boards, func(rivals []candidate) bool { return c.covers(rivals[0]) }), []candidate{c})
		}
	}
	// Its place on the page must not settle which of two like prints a board is, unless another board says which page it is.
	if !slices.ContainsFunc(boards, func(rivals []candidate) bool { return rivals[0].likeness >= certain }) && !isBlank(page.Picture) {
		if c, ok := m.anywhere(page); ok && len(m.identify(page, c.board)) <= 1 {
			add(c)
		}
	}
	for _, rivals := range slices.Clone(boards) {
		if isCertain(rivals) {
			for _, c := range m.besides(page, rivals[0], known) {
				add(c)
			}
		}
	}
	return boards
}
