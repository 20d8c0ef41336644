// Package transcribe is the toolkit with which a genre's reader turns a scene into a Spec.
// Each genre claims the marks that it understands; whatever is left over is reported, never ignored.
package transcribe

import (
	"fmt"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// Reading is a board read as one genre.
type Reading struct {
	Spec     puzzle.Spec
	Choices  []Choice
	Problems []puzzle.Doubt // ink that the genre does not explain, and places that cannot be seen
	CutOff   []puzzle.Doubt // those of them that are clues outside the picture
	Caveats  []puzzle.Doubt // what may be to blame if the puzzle has no solution, or several
	Answered bool           // that ink looks like the genre's answer
	Drawn    bool           // so much of it is a line from cell to cell that it is an answer, whatever the genre
	Certain  bool           // no other genre has such marks
	Gap      *Gap
	Reframed *scene.Scene // set if the puzzle has other rows or columns than the scene that was read
}

// Gap is a field that the picture does not show, with the values that it could have.
type Gap struct {
	Field string // also the name of the flag that supplies it
	Fills []func(*puzzle.Spec)
	// InOrder takes the first value that leaves any solution, where otherwise just one must leave exactly one.
	InOrder bool
}

// Transcript is a scene being written down as one genre: the reading so far, and which marks it explains.
type Transcript struct {
	Reading
	Scene  *scene.Scene
	Beside mark.Beside
	Given  puzzle.Spec
	Grid   puzzle.Grid[string]
	Answer AnswerStyle

	picks    map[Key]int
	taken    map[Key]string
	claims   map[scene.Key]bool
	wholly   Whole
	spots    []*spot
	spotsIn  map[puzzle.Cell][]*spot
	worked   bool // an answer is expected on the board
	notched  bool // the genre allows cells that are not on the board
	entries  bool // a second colour shows entries, and not clues
	handmade bool // handwriting is a clue
	lettered bool // the clues outside are letters
	clusters bool // several small numbers in a cell are a clue, and not notes
}

// Run reads a scene. given has the genre and whatever the user or a heading has said; picks overrides first readings.
func Run(read func(*Transcript), s *scene.Scene, beside mark.Beside, given puzzle.Spec, picks map[Key]int) Reading {
	t := &Transcript{Beside: beside, Given: given, picks: picks, worked: s.Worked}
	t.Spec = puzzle.Spec{Genre: given.Genre, Variants: slices.Clone(given.Variants), Optimize: given.Optimize}
	t.Problems, t.Caveats = Blind(s)
	t.TurnTo(s)
	read(t)
	t.variantMarks()
	t.audit()
	if t.Spec.Grid == nil {
		t.Spec.Grid = puzzle.FormatGrid(t.Grid)
	}
	return t.Reading
}

// TurnTo starts on a scene, with an empty grid and none of its marks claimed.
func (t *Transcript) TurnTo(s *scene.Scene) {
	t.Scene, t.Grid = s, puzzle.NewGrid(s.Rows, s.Cols, puzzle.Empty)
	t.taken, t.claims, t.spotsIn = map[Key]string{}, map[scene.Key]bool{}, map[puzzle.Cell][]*spot{}
	t.spots = make([]*spot, len(s.Spots))
	for i := range s.Spots {
		c := s.Spots[i].Cell()
		t.spots[i] = &spot{Spot: &s.Spots[i]}
		t.spotsIn[c] = append(t.spotsIn[c], t.spots[i])
	}
}

// Reframe starts again on the rectangle around some cells, where a genre knows better than the picture where its board ends.
func (t *Transcript) Reframe(cells []puzzle.Cell) {
	first, last := scene.Bounds(cells)
	t.Reframed = t.Scene.Within(first, last)
	t.TurnTo(t.Reframed)
}

// Whole is a set of things that are claimed for the whole board at once.
type Whole uint8

// The things.
const (
	AllBorders Whole = 1 << iota
	AllArrows
	AllOutside
	AllDots
)

// ClaimAll notes that the genre explains some things wherever they are.
func (t *Transcript) ClaimAll(things Whole) { t.wholly |= things }

// Claim notes that the genre explains some marks of a site, whatever they are.
func (t *Transcript) Claim(site scene.Site, families ...scene.Family) {
	for _, family := range families {
		t.claims[scene.Key{Site: site, Family: family}] = true
	}
}

func (t *Transcript) claimed(site scene.Site, family scene.Family) bool {
	return t.claims[scene.Key{Site: site, Family: family}]
}

// OnBoard reports whether a cell is part of the puzzle.
func (t *Transcript) OnBoard(c puzzle.Cell) bool {
	if !t.Grid.Has(c) || t.Grid.At(c) == puzzle.OffBoard {
		return false
	}
	// Where the genre knows that its board is a rectangle, only a gap beyond doubt counts against that.
	const clearGap = 0.03
	return t.notched || t.Scene.At(scene.In(c), scene.Place).Of(scene.Yes) > clearGap || t.isUnframedGap(c)
}

// isUnframedGap reports whether cells of the board lie on both sides of a seeming gap with no frame between, though the board has a bold one.
func (t *Transcript) isUnframedGap(c puzzle.Cell) bool {
	bold := func(c puzzle.Cell, d puzzle.Direction) bool {
		return t.Scene.At(scene.Side(c, d), scene.Line).Of(scene.Bold) > 0.5
	}
	open := func(d puzzle.Direction) bool {
		end := c
		for t.Grid.Has(end.Step(d)) && !t.Scene.On(end.Step(d)) {
			end = end.Step(d)
		}
		return t.Scene.On(end.Step(d)) && !bold(end, d)
	}
	return bold(puzzle.Cell{}, puzzle.Up) && (open(puzzle.Left) && open(puzzle.Right) || open(puzzle.Up) && open(puzzle.Down))
}

// Cells visits the cells of the puzzle.
func (t *Transcript) Cells(yield func(puzzle.Cell) bool) {
	for c := range t.Grid.All() {
		if t.OnBoard(c) && !yield(c) {
			return
		}
	}
}

// Problem notes something that keeps the board from being solved.
func (t *Transcript) Problem(c puzzle.Cell, format string, args ...any) {
	t.Problems = append(t.Problems, puzzle.Doubt{Cell: c, Message: fmt.Sprintf(format, args...)})
}

// Place says where a cell is, for a message.
func (t *Transcript) Place(c puzzle.Cell) string { return c.Place(t.Scene.Rows, t.Scene.Cols) }

// Has reports whether the puzzle has a variant.
func (t *Transcript) Has(variant string) bool { return slices.Contains(t.Spec.Variants, variant) }

// Shows notes a variant that the marks themselves tell.
func (t *Transcript) Shows(variant string) {
	if !t.Has(variant) {
		t.Spec.Variants = append(t.Spec.Variants, variant)
	}
}

// Longest is the length of the board's longer side.
func (t *Transcript) Longest() int { return max(t.Scene.Rows, t.Scene.Cols) }

// Area counts the cells of the board's rectangle.
func (t *Transcript) Area() int { return t.Scene.Rows * t.Scene.Cols }

// Square reports whether the board is square. It is a problem if not.
func (t *Transcript) Square() bool {
	if t.Scene.Rows != t.Scene.Cols {
		t.Problem(puzzle.Cell{}, "found %d rows and %d columns, but this genre's board is square", t.Scene.Rows, t.Scene.Cols)
	}
	return t.Scene.Rows == t.Scene.Cols
}
