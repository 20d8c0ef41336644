// Package shade searches for ways to mark some cells of a board. Its rules about what is joined to what
// act on partial assignments, which clauses cannot do at a fair size.
package shade

import (
	"context"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/cdcl"
)

// none is the variable that lies beyond every edge. It is false.
const none = 0

// stepPrice is the price, in ticks of effort, of a rule's look at one cell and its neighbours.
const stepPrice = 30

// Search has a variable for each cell, in reading order from 1, that is true if the cell is marked.
// The cells form a plane, and so do the variables of each patch.
type Search struct {
	sat   *cdcl.Solver
	board puzzle.Grid[int] // each cell's variable
	cells int
	next  [][4]int32 // the neighbours of each variable in its plane, by direction

	quick    []func(cdcl.Lit) bool // run for each literal
	thorough []func(cdcl.Lit) bool // run for each cell's literal, once the quick ones are done
	settle   []func() bool         // run when all others are done, the cheapest first

	apart    bool // marked cells never share an edge
	counting int  // the size of the counts so far
	tooLarge bool

	walk
}

// New returns a search without rules. It tries cells unmarked first.
func New(rows, cols int) *Search {
	s := &Search{cells: rows * cols, next: make([][4]int32, 1+rows*cols)}
	s.sat = cdcl.New(len(s.next), theory{s})
	s.board = puzzle.MapGrid(puzzle.NewGrid(rows, cols, false), func(c puzzle.Cell, _ bool) int { return 1 + c.Row*cols + c.Col })
	for c, v := range s.board.All() {
		s.sat.Try(out(v))
		for _, d := range puzzle.Directions() {
			s.next[v][d] = int32(s.board.At(c.Step(d)))
		}
	}
	s.sat.Add(out(none))
	return s
}

func in(v int) cdcl.Lit  { return cdcl.Var(v) }
func out(v int) cdcl.Lit { return cdcl.Var(v).Not() }

func (s *Search) marked(c puzzle.Cell) cdcl.Lit { return in(s.board.At(c)) }

// Set decides a cell.
func (s *Search) Set(c puzzle.Cell, marked bool) { s.sat.Add(colourOf(marked).at(s.board.At(c))) }

// Forbid rules out every 2 by 2 square that is marked as given, clockwise from its top left.
func (s *Search) Forbid(square [4]bool) {
	for c := range s.board.All() {
		if s.board.Has(c.Add(1, 1)) {
			var differs [4]cdcl.Lit
			for i, corner := range [4]puzzle.Cell{c, c.Add(0, 1), c.Add(1, 1), c.Add(1, 0)} {
				differs[i] = colourOf(!square[i]).at(s.board.At(corner))
			}
			s.sat.Add(differs[:]...)
		}
	}
}

// Answers returns up to limit answers, with one token in the marked cells and another in the rest.
// It reports whether it finished, which it does not if the context ends or the rules are too large to hold.
func (s *Search) Answers(ctx context.Context, limit int, marked, unmarked string) (answers []puzzle.Answer, finished bool) {
	if s.tooLarge {
		return nil, false
	}
	s.seen = make([]int, len(s.next))
	for len(answers) < limit {
		found, err := s.sat.Solve(ctx)
		if !found {
			return answers, err == nil
		}
		answers = append(answers, puzzle.Answer{Cells: puzzle.MapGrid(s.board, func(_ puzzle.Cell, v int) string {
			if s.sat.Holds(in(v)) {
				return marked
			}
			return unmarked
		})})
		s.sat.Exclude() // The cells decide every other variable, so no answer comes twice.
	}
	return answers, true
}

func (s *Search) isCell(l cdcl.Lit) bool { return l.Var() != none && l.Var() <= s.cells }

func (s *Search) open(v int) bool { return !s.sat.Holds(in(v)) && !s.sat.Holds(out(v)) }

func (s *Search) step(v int, d puzzle.Direction) int { return int(s.next[v][d&3]) }

// imply draws a conclusion from literals that hold. It returns false at a conflict.
func (s *Search) imply(l cdcl.Lit, from ...cdcl.Lit) bool {
	if s.sat.Holds(l) {
		return true
	}
	s.unless = s.unless[:0]
	for _, cause := range from {
		s.unless = append(s.unless, cause.Not())
	}
	return s.sat.Imply(l, s.sat.Unless(s.unless...))
}

// colour picks out the marked cells, or the unmarked ones.
type colour cdcl.Lit

func colourOf(marked bool) colour {
	if marked {
		return 0
	}
	return 1
}

// at returns the literal that holds if a variable has the colour.
func (c colour) at(v int) cdcl.Lit { return in(v) ^ cdcl.Lit(c) }

// walk is the room in which rules work. Seen has the time at which each variable was last met.
type walk struct {
	seen   []int
	clock  int
	queue  []int
	unless []cdcl.Lit
}

// theory hands the solver's news to the rules.
type theory struct{ *Search }

func (t theory) Quick(l cdcl.Lit) bool { return l.Var() == none || all(t.quick, l) }

func (t theory) Thorough(l cdcl.Lit) bool { return !t.isCell(l) || all(t.thorough, l) }

func (t theory) Settle() bool {
	for _, rule := range t.settle {
		if consistent := rule(); !consistent || t.sat.Busy() {
			return consistent
		}
	}
	return true
}

func all(rules []func(cdcl.Lit) bool, l cdcl.Lit) bool {
	for _, rule := range rules {
		if !rule(l) {
			return false
		}
	}
	return true
}
