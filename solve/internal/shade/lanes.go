package shade

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/cdcl"
)

// Distinct requires the unmarked cells of each row and column to have different numbers. Negative ones do not count.
func (s *Search) Distinct(numbers puzzle.Grid[int]) {
	byVariable := make([]int, s.cells+1)
	for c, n := range numbers.All() {
		byVariable[s.board.At(c)] = n
	}
	s.quick = append(s.quick, func(l cdcl.Lit) bool {
		if !l.Negative() || !s.isCell(l) || byVariable[l.Var()] < 0 {
			return true
		}
		s.sat.Charge((numbers.Rows + numbers.Cols) * stepPrice / 8)
		for _, d := range puzzle.Directions() {
			for v := s.step(l.Var(), d); v != none; v = s.step(v, d) {
				if byVariable[v] == byVariable[l.Var()] && !s.imply(in(v), l) {
					return false
				}
			}
		}
		return true
	})
}

// Sights leaves every clue unmarked, and requires its number to count the unmarked cells in line with it, itself included.
func (s *Search) Sights(numbers puzzle.Grid[int]) {
	w := &watchers{Search: s, numbers: make([]int, s.cells+1), stale: make([]bool, s.cells+1)}
	for c, n := range numbers.All() {
		if w.numbers[s.board.At(c)] = n; n != puzzle.NoClue {
			s.sat.Add(s.marked(c).Not())
		}
	}
	s.thorough, s.settle = append(s.thorough, w.noticed), append(s.settle, w.review)
}

// watchers are the numbers that count what they see.
type watchers struct {
	*Search
	numbers []int
	stale   []bool
	due     []int
	causes  []cdcl.Lit
}

// view is what a number has in one direction.
type view struct {
	sure, most int // how many cells it sees
	doubt, end int // the first cell that is not unmarked, and the first that is marked
}

// noticed makes each number that could see a cell due for review.
func (w *watchers) noticed(l cdcl.Lit) bool {
	w.queueUp(l.Var())
	for _, d := range puzzle.Directions() {
		steps := 1
		for v := w.step(l.Var(), d); v != none && !w.sat.Holds(in(v)); v, steps = w.step(v, d), steps+1 {
			if w.numbers[v] >= steps {
				w.queueUp(v)
			}
		}
		w.sat.Charge(steps * stepPrice / 4)
	}
	return true
}

func (w *watchers) queueUp(v int) {
	if w.numbers[v] > 0 && !w.stale[v] {
		w.stale[v], w.due = true, append(w.due, v)
	}
}

func (w *watchers) review() bool {
	for len(w.due) > 0 && !w.sat.Busy() {
		v := w.due[0]
		if w.due, w.stale[v] = w.due[1:], false; !w.count(v) {
			return false
		}
	}
	return true
}

// count opens the view of a number that would see too little, and closes that of one that would see too much.
func (w *watchers) count(clue int) bool {
	want := w.numbers[clue] - 1
	var views [4]view
	sure, most := 0, 0
	for _, d := range puzzle.Directions() {
		view := &views[d]
		view.sure, view.doubt = w.unmarkedRun(clue, d)
		for view.most, view.end = view.sure, view.doubt; view.end != none && !w.sat.Holds(in(view.end)); view.most++ {
			view.end = w.step(view.end, d)
		}
		sure, most = sure+view.sure, most+view.most
	}
	w.sat.Charge((8 + most) * stepPrice / 4)
	switch {
	case sure > want:
		return w.imply(in(clue), w.seenCells(clue, &views, want+1)...)
	case most < want:
		return w.imply(in(clue), views[0].stop(), views[1].stop(), views[2].stop(), views[3].stop())
	}
	for _, d := range puzzle.Directions() {
		view := views[d]
		if view.sure == view.most {
			continue
		}
		for v, n := view.doubt, view.sure; n < want-(most-view.most); v, n = w.step(v, d), n+1 {
			if !w.imply(out(v), views[d.Turn(1)].stop(), views[d.Turn(2)].stop(), views[d.Turn(3)].stop()) {
				return false
			}
		}
		if beyond, _ := w.unmarkedRun(view.doubt, d); sure+1+beyond > want {
			w.seenCells(clue, &views, sure)
			for v, n := w.step(view.doubt, d), sure+1; n <= want; v, n = w.step(v, d), n+1 {
				w.causes = append(w.causes, out(v))
			}
			if !w.imply(in(view.doubt), w.causes...) {
				return false
			}
		}
	}
	return true
}

// stop is the literal that ends the view.
func (v view) stop() cdcl.Lit {
	if v.end == none {
		return out(none)
	}
	return in(v.end)
}

// unmarkedRun counts the unmarked cells beyond one, and returns the cell after them.
func (w *watchers) unmarkedRun(from int, d puzzle.Direction) (n, after int) {
	for after = w.step(from, d); after != none && w.sat.Holds(out(after)); after = w.step(after, d) {
		n++
	}
	return n, after
}

// seenCells lists up to limit of the cells that a number is sure to see.
func (w *watchers) seenCells(clue int, views *[4]view, limit int) []cdcl.Lit {
	w.causes = w.causes[:0]
	for _, d := range puzzle.Directions() {
		for v := w.step(clue, d); v != views[d].doubt && len(w.causes) < limit; v = w.step(v, d) {
			w.causes = append(w.causes, out(v))
		}
	}
	return w.causes
}
