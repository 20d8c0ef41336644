package solve

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/deduce"
	"github.com/gridlens/gridlens/solve/sat"
)

// The allowances of one hint, in units of effort.
const (
	deduceWork = 600 // for reasoning as a person would
	searchWork = 300 // for a shorter proof, once a search has found any
	fewestWork = 60  // for proving that no step needs fewer clues
)

// crossSurcharge lets a step that draws something win over one that only rules out, though it takes one rule more.
const crossSurcharge = deduce.Ordinary * 3 / 2

var errNoSolution = errors.New("the answer that hints are to lead to is not a solution")

// EasiestHint returns the next step towards the puzzle's one solution, from the marks made so far: of those that it
// finds, the one that takes the least reasoning, with the rules that force it. Its work is counted and not timed, so
// every machine gives the same step.
func (p Problem) EasiestHint(ctx context.Context, solution puzzle.Answer, marks []puzzle.Mark) (puzzle.Hint, error) {
	var hint puzzle.Hint
	var searchErr error
	ctx = counted(ctx)
	err := p.coach(ctx, true, solution, marks, func(c *coach) {
		if hint.Mistakes = c.mistakes; c.mistakes != nil || !slices.ContainsFunc(c.steps, c.draws) {
			return
		}
		var clues []int
		if hint, clues = c.deduce(); hint.Marks == nil {
			searchErr = p.coach(ctx, false, solution, marks, func(searcher *coach) { hint, clues = searcher.searchStep() })
		}
		for _, i := range slices.Compact(slices.Sorted(slices.Values(clues))) {
			hint.Clues = append(hint.Clues, c.clues[i].clue)
		}
		hint.Fewest = hint.Marks != nil && c.needsFewest(hint.Marks[0], len(hint.Clues))
	})
	return hint, cmp.Or(err, searchErr)
}

// coach is a hinter whose model has a rulebook.
type coach struct {
	*hinter
	rows, cols int
	mistakes   []puzzle.Mark
	pinned     []sat.Lit // to the solution
}

// coach states the puzzle and the marks, for the reasoner or else for a search.
func (p Problem) coach(ctx context.Context, reasoning bool, solution puzzle.Answer, marks []puzzle.Mark, work func(*coach)) error {
	found := true
	err := sat.Run(ctx, func(s *sat.Solver) {
		m := &model{Solver: s, allowance: effort.Of(ctx), switchable: true, guard: sat.True}
		var reasoner *deduce.Reasoner
		if reasoning {
			reasoner = deduce.New(func(ticks int) {
				m.spend(ticks)
				m.Poll()
			})
		}
		m.explain(reasoner)
		p.state(m)
		blank := p.puzzle.Blank()
		c := &coach{hinter: newHinter(newMarkedModel(m, solution), searchWork)}
		c.rows, c.cols = boardSize(blank, m.onEdges)
		if c.pinned, c.mistakes, found = c.settle(blank, marks); !found {
			return
		}
		if c.mistakes == nil {
			c.addOptimum(c.pinned)
			c.listSteps(marks, p.puzzle.Draw(c.solution))
		}
		work(c)
	})
	if err == nil && !found {
		err = errNoSolution
	}
	return err
}

func boardSize(blank puzzle.Answer, onEdges bool) (rows, cols int) {
	rows, cols = blank.Lines.Rows, blank.Lines.Cols
	if onEdges {
		return rows - 1, cols - 1
	}
	return max(rows, blank.Cells.Rows, blank.Regions.Rows, blank.Bridges.Rows), max(cols, blank.Cells.Cols, blank.Regions.Cols, blank.Bridges.Cols)
}

// draws reports whether a step is part of the answer as a puzzler writes it.
func (c *coach) draws(s *step) bool { return !rulesOut(s.mark) && !c.aside(s) }

// aside reports whether a step is about the border between two cells that get numbers, which is seldom news.
func (c *coach) aside(s *step) bool {
	numbered := func(cell puzzle.Cell) bool {
		return slices.ContainsFunc(c.factsAt[spot{cell: cell}], func(f fact) bool { return f.token == c.solution.Cells.At(cell) })
	}
	return s.mark.Border != nil && numbered(s.mark.Cell) && numbered(s.mark.Cell.Step(*s.mark.Border))
}

// deduce returns the step that is the cheapest to reason out, if there is one, and the indexes of its clues.
func (c *coach) deduce() (puzzle.Hint, []int) {
	search := deduce.Search{Reasoner: c.book.reasoner, Allowance: deduceWork * effort.Unit}
	search.Suppositions, search.Further = c.suppositions()
	for _, s := range c.steps {
		goal := deduce.Goal{Lit: s.holds}
		if !c.draws(s) {
			goal.Surcharge, goal.Least = crossSurcharge, deduce.Ordinary
		}
		if c.aside(s) {
			goal.Least = 3 * deduce.Ordinary
		}
		search.Goals = append(search.Goals, goal)
	}
	i := search.Cheapest()
	if i < 0 {
		return puzzle.Hint{}, nil
	}
	best := c.steps[i]
	proof := search.Shorten(best.holds, func(r deduce.Rule) bool {
		return int(r) >= len(c.book.uses) || c.book.uses[r].weight == inherent
	})
	hint := c.tell(proof, best.mark)
	hint.Marks = c.companions(&search, best, proof[len(proof)-1].By, hint.Level)
	var clues []int
	for _, r := range deduce.Rules(proof) {
		if clue := c.book.uses[r].clue; clue >= 0 {
			clues = append(clues, clue)
		}
	}
	return hint, clues
}

// suppositions lists what is false in the solution, since nothing else can lead to a contradiction: first what can be marked.
func (c *coach) suppositions() (markable, others []sat.Lit) {
	last := c.NewLit()
	c.book.reasoner.Mention(last)
	c.search(slices.Concat(c.pinned, switches(c.clues))...)

	listed := make([]bool, last+1)
	add := func(list *[]sat.Lit, l sat.Lit) {
		if v := max(l, l.Not()); !listed[v] {
			if listed[v] = true; c.Value(l) {
				l = l.Not()
			}
			*list = append(*list, l)
		}
	}
	for _, s := range c.steps {
		if !c.aside(s) {
			add(&markable, s.holds)
		}
	}
	for _, f := range c.facts {
		if f.role != shownOnly {
			add(&markable, f.lit)
		}
	}
	for l := range last {
		add(&others, l)
	}
	return markable, others
}

// companions returns the step's mark, and the others that the same use of a rule forces from the same premises.
func (c *coach) companions(search *deduce.Search, best *step, by deduce.Use, level puzzle.Level) []puzzle.Mark {
	marks := []puzzle.Mark{best.mark}
	for _, s := range c.steps {
		if s == best || by.Rule == 0 || !search.Holds(s.holds) && (level != puzzle.LevelRule || !search.Refutes(s.holds.Not())) {
			continue
		}
		proof := search.Proof(s.holds)

		// Lines and borders show by themselves where none is.
		if sameUse(proof[len(proof)-1].By, by) && (c.draws(s) || !c.draws(best) || s.mark.Token != "" && c.book.uses[by.Rule].weight == ordinary) {
			marks = append(marks, s.mark)
		}
	}
	return withoutNeedless(marks)
}

// searchStep returns a step that the solver proves from few rules, and the indexes of its clues.
func (c *coach) searchStep() (puzzle.Hint, []int) {
	clues := c.clues
	local, global := c.switchRules()
	c.steps = slices.DeleteFunc(c.steps, c.aside)
	if c.findBest(); c.best == nil {
		return puzzle.Hint{}, nil
	}
	for !c.follows(c.best, c.core) { // It has been proved, but the solver may have forgotten how.
		c.tryHarder()
	}
	used := slices.DeleteFunc(global, func(r deduce.Rule) bool { return !c.Failed(c.book.uses[r].on) })
	for _, i := range slices.Backward(c.needed(c.core)) { // the nearest last
		used = append(used, local[i])
	}
	var needed []int
	for i, clue := range clues {
		if c.Failed(clue.on) {
			needed = append(needed, i)
		}
	}
	c.clues = clues
	return c.tellSearch(used, c.best.mark), needed
}

// switchRules puts the rules that have a place where the hinter has its clues, so that it drops those that it can. A clue
// that is merely printed counts as one. The other clues stay on, and so do the rules of the whole board, which are returned apart.
func (c *coach) switchRules() (local, global []deduce.Rule) {
	worded := make([]bool, len(c.clues))
	for _, use := range c.book.uses {
		if use.clue >= 0 && use.on != sat.True {
			worded[use.clue] = true
		}
	}
	var selectors []selector
	c.always = nil
	for i, use := range c.book.uses {
		s := selector{use.on, puzzle.Clue{Cells: use.cells}}
		if use.clue >= 0 {
			clue := c.clues[use.clue]
			s.clue = puzzle.Clue{Kind: clue.clue.Kind, Cells: slices.Concat(use.cells, clue.clue.Cells)}
			if opens := c.book.uses[i-1].clue != use.clue; opens && worded[use.clue] {
				c.always = append(c.always, clue.on)
			} else if opens {
				s.on = clue.on
			}
		}
		switch {
		case s.on == sat.True:
		case use.clue < 0 && len(use.cells) == 0 && use.n == 0:
			c.always, global = append(c.always, s.on), append(global, deduce.Rule(i))
		default:
			selectors, local = append(selectors, s), append(local, deduce.Rule(i))
		}
	}
	c.clues = selectors
	return local, global
}

// needsFewest reports whether it is proved that no step follows from fewer clues than a mark does.
func (c *coach) needsFewest(mark puzzle.Mark, clues int) bool {
	if clues == 0 {
		return true
	}
	c.gaveUp, c.deadline = false, c.after(fewestWork)
	var open []*step
	for _, s := range c.steps {
		switch {
		case c.impatient():
			return false
		case !c.follows(s, nil):
			s.nearest, open = c.byDistance(s.at), append(open, s)
		case !rulesOut(s.mark) || c.spotOf(s.mark) == c.spotOf(mark):
			return false
		}
	}
	if c.gaveUp || c.guessed {
		return false
	}
	c.steps, c.best, c.core = open, new(step), make([]int, clues)
	return clues == 1 || c.tryAllSmallerSets(clues-1) && len(c.core) == clues && !c.guessed
}
