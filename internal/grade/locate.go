package grade

import (
	"cmp"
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

// asScanned takes the picture for a scan of one of the key's pages, any way up, and looks for that page's puzzles at their places.
// It also reports whether they are all that the picture can show.
func (m *Matcher) asScanned(page Page, inked *layout) (found []candidate, whole bool) {
	const proportions, leastLikeness, mostTries = 0.1, 0.6, 3
	type guess struct {
		puzzle   int
		mesh     puzzle.Mesh
		likeness float64
		extra    bool
	}
	var guesses []guess
	size := page.Picture.Rect.Size()
	for i, p := range m.key {
		if i > 0 && p.sharesPage(m.key[i-1]) {
			continue
		}
		for quarters, clean := 0, p.Print.Layout; quarters < 4; quarters, clean = quarters+1, clean.turned() {
			upright := [2]image.Point{size, {size.Y, size.X}}[quarters%2]
			across, down := float64(upright.X)/float64(p.Print.Page.X), float64(upright.Y)/float64(p.Print.Page.Y)
			g := guess{puzzle: i, mesh: p.Print.Scene.Mesh.Scaled((across + down) / 2)}
			if g.likeness, g.extra = inked.compare(&clean); g.likeness < leastLikeness || math.Abs(across/down-1) > proportions {
				continue
			}
			for _, row := range g.mesh.Points {
				for k, at := range row {
					row[k] = placement{quarters: quarters}.point(at, upright.Y, upright.X)
				}
			}
			guesses = append(guesses, g)
		}
	}
	slices.SortStableFunc(guesses, func(a, b guess) int { return cmp.Compare(b.likeness, a.likeness) })
	for _, g := range guesses[:min(len(guesses), mostTries)] {
		// Its place on the page must not settle which of two like prints a board is.
		if c, ok := m.lookAt(page, g.puzzle, g.mesh); ok && m.standsOut(c) {
			found = append(m.besides(page, c, func(puzzle int) bool { return puzzle == g.puzzle }), c)
			others := slices.DeleteFunc(slices.Clone(m.key), func(p Puzzle) bool { return !p.sharesPage(m.key[g.puzzle]) })
			return found, !g.extra && len(found) == len(others)
		}
	}
	return nil, false
}

// standsOut reports whether no other puzzle of the key is about as like a candidate's board as its own.
func (m *Matcher) standsOut(c candidate) bool {
	return len(m.traits[c.puzzle]) > 0 && !slices.ContainsFunc(m.candidates(c.board), func(other candidate) bool {
		return other.puzzle != c.puzzle && other.likeness >= c.likeness-clearLead
	})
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
	// Mastermind's answer stands beside its board, where only the finder looks.
	spec := m.key[index].Record.Puzzle
	if box := bounds(mesh); !box.Inset(box.Dx()/8).In(page.Picture.Rect) || spec != nil && len(spec.Guesses) > 0 {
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

// overlap reports whether two meshes are for one spot of the page.
func overlap(one, other puzzle.Mesh) bool {
	a, b := bounds(one), bounds(other)
	shared := a.Intersect(b).Size()
	return 2*shared.X*shared.Y > min(a.Dx()*a.Dy(), b.Dx()*b.Dy())
}

func isCertain(rivals []candidate) bool {
	return len(rivals) == 1 && rivals[0].likeness >= certain && rivals[0].copy != nil
}

// locate returns the puzzles that each board of a page may be. The boards that are certain lead to those that the finder misframed or missed.
func (m *Matcher) locate(page Page, inked *layout) (boards [][]candidate) {
	known := func(puzzle int) bool {
		return slices.ContainsFunc(boards, func(rivals []candidate) bool { return isCertain(rivals) && rivals[0].puzzle == puzzle })
	}
	taken := func(mesh puzzle.Mesh) bool {
		return slices.ContainsFunc(boards, func(rivals []candidate) bool { return isCertain(rivals) && overlap(mesh, rivals[0].scene.Mesh) })
	}
	add := func(found []candidate) {
		for _, c := range found {
			if !taken(c.scene.Mesh) {
				boards = slices.DeleteFunc(boards, func(rivals []candidate) bool { return overlap(c.scene.Mesh, rivals[0].scene.Mesh) })
				boards = append(boards, []candidate{c})
			}
		}
	}
	scanned, whole := m.asScanned(page, inked)
	if add(scanned); whole {
		return boards
	}
	var anchors []candidate
	for _, board := range page.Boards() {
		if taken(board.Mesh) {
			continue
		}
		rivals := m.identify(page, board)
		if len(rivals) > 0 {
			boards = append(boards, rivals)
		}
		if isCertain(rivals) {
			anchors = append(anchors, rivals[0])
		}
	}
	for _, anchor := range anchors {
		add(m.besides(page, anchor, known))
	}
	return boards
}
