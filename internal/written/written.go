// Package written reads the answer that someone has put on a known puzzle, and judges it. The two steps are apart so
// that the solution cannot sway the reading: Read never sees it, and Judge never changes a mark or its doubt.
package written

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// Work is what a scene shows of an answer.
type Work struct {
	form    form
	places  []place
	notes   []puzzle.Mark // crosses and dots, as the marks that they rule out
	foreign []puzzle.Cell // writing that is neither an answer nor a note in this genre
}

// place is where an answer may have one mark: a cell, a line, a border or a pair of islands.
type place struct {
	at    puzzle.Mark   // without its value
	cells []puzzle.Cell // of the board, at it or beside it
	odds  scene.Odds    // of a token, scene.Yes, a count of bridges, illegible or scene.Nothing
	// manner is how the mark is made, unless that is the one way to answer. Solvers differ in what they mean by the others.
	manner string
	shaky  bool // erasures or print lie there, so it is no ground for saying that the answer is wrong or unfinished
	hidden bool
	spare  bool // it lies on the outline, and follows from the rest
}

// illegible is the value of writing that is none of the genre's symbols.
const illegible = "?"

// Read finds the answer in a scene of the puzzle's rows and columns: whatever the print does not explain,
// be it written, typed or printed. Spec is the one that p was parsed from.
func Read(s *scene.Scene, p puzzle.Puzzle, spec puzzle.Spec) (*Work, error) {
	w := &Work{form: formOf(p, spec)}
	if size := w.form.print; s.Rows != size.Rows || s.Cols != size.Cols {
		return nil, fmt.Errorf("the board has %d rows and %d columns, but the puzzle %d and %d", s.Rows, s.Cols, size.Rows, size.Cols)
	}
	if f := w.form; f.blank.Cells.Rows > 0 && f.symbols == nil && len(f.figures) == 0 {
		return nil, errors.New("every cell is filled in like a clue, so the answer cannot be told from the print")
	}
	w.readCells(s)
	cells := len(w.places)
	w.readLines(s)
	w.readBorders(s)
	weighCompany(w.places[cells:])
	w.readBridges(s)
	w.findForeign(s)
	for i, p := range w.places {
		w.places[i].hidden = slices.ContainsFunc(p.cells, func(c puzzle.Cell) bool {
			return s.At(scene.In(c), scene.Hidden).Something() > 0.5 || s.At(scene.In(c), scene.Unseen).Something() > 0.5
		})
	}
	return w, nil
}

// rivalOdds is the odds against a mark's likeliest value from which another puts it in doubt.
const rivalOdds = 1.0 / 3

// readings returns the values that a mark may well have. It is in doubt if there are several.
func (p place) readings() []string {
	values := []string{p.odds.Best()}
	for i, g := range p.odds {
		if i > 0 && g.Chance >= rivalOdds*p.odds[0].Chance {
			values = append(values, g.Value)
		}
	}
	if p.hidden || p.odds.Of(values...) < 0.5 {
		values = append(values, illegible)
	}
	return slices.Compact(values)
}

func (p place) isMarked() bool { return p.odds.Best() != scene.Nothing }

func (p place) inDoubt() bool { return len(p.readings()) > 1 || p.odds.Best() == illegible }

// Marks returns the marks that were read beyond doubt, and the doubts about the others.
func (w *Work) Marks() (marks []puzzle.Mark, doubts []puzzle.Doubt) {
	for _, p := range w.places {
		if p.inDoubt() {
			doubts = append(doubts, p.doubt())
		} else if p.isMarked() {
			marks = append(marks, p.mark())
		}
	}
	return marks, doubts
}
