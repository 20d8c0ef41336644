package solve

import (
	"cmp"
	"context"

	"math"
	"slices"
	"time"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Hint returns the next step towards the puzzle's one solution, from the marks made so far: the step that
// follows from the fewest clues. Once it has some step, it looks for a better one for as long as patience lasts.
// That is counted in work and not on the clock, so every machine gives the same step. EasiestHint also says why.
func (p Problem) Hint(ctx context.Context, solution puzzle.Answer, marks []puzzle.Mark, patience time.Duration) (puzzle.Hint, error) {
	var hint puzzle.Hint
	found := true
	err := p.run(counted(ctx), true, func(m *model) {
		marked := newMarkedModel(m, solution)
		var pinned []sat.Lit
		if pinned, hint.Mistakes, found = marked.settle(p.puzzle.Blank(), marks); !found || len(hint.Mistakes) > 0 {
			return
		}
		marked.addOptimum(pinned)
		h := newHinter(marked, int(patience.Milliseconds()))
		h.listSteps(marks, p.puzzle.Draw(marked.solution))
		hint = h.next()
	})
	if err == nil && !found {
		err = errNoSolution
	}
	return hint, err
}

const (
	firstEffort = 100 // conflicts for one question, until it turns out that no step is that easy
	mostMarks   = 6   // in one hint
	markReach   = 2   // cells, from a hint's first mark to its others
	manyClues   = 12
	surveyWork  = 1000 // units of effort, for asking what follows from no clue
)

// counted makes sure that the work under a context is counted.
func counted(ctx context.Context) context.Context { return effort.Limit(ctx, math.MaxInt) }

// step is a mark of the solution that has not been made yet.
type step struct {
	mark    puzzle.Mark
	at      puzzle.Point
	holds   sat.Lit
	nearest []int    // all clues, by index
	tooWeak [][]bool // sets of clues that some answer without the mark obeys
}

// hinter looks for the step that needs the fewest clues.
type hinter struct {
	markedModel
	steps     []*step
	conflicts int  // allowed in one call of the solver
	rounds    int  // of cuts, allowed for one question
	gaveUp    bool // some question was left undecided
	guessed   bool // some set of clues was taken as too weak without proof

	best     *step
	core     []int // the clues that best follows from
	patience int   // units of effort
	deadline int64 // see after
}

func newHinter(marked markedModel, patience int) *hinter {
	return &hinter{markedModel: marked, conflicts: firstEffort, rounds: firstEffort / 2, patience: patience}
}

// after returns what will be left of the allowance after so many units of work.
func (h *hinter) after(units int) int64 {
	return h.allowance.Left() - min(int64(units), h.allowance.Left()/effort.Unit)*effort.Unit
}

// listSteps takes the marks as true and lists what is left, with what a puzzler draws before what they rule out.
func (h *hinter) listSteps(marks []puzzle.Mark, drawn []puzzle.Shape) {
	made := map[spot]bool{}
	for _, mark := range marks {
		made[h.spotOf(mark)] = true
	}
	inked := map[puzzle.Cell]bool{}
	for _, shape := range drawn {
		if len(shape.Points) == 1 {
			inked[puzzle.Cell{Row: int(shape.Points[0].Y), Col: int(shape.Points[0].X)}] = true
		}
	}
	var draws, crosses []*step
	for _, s := range h.spots {
		mark := markAt(h.solution, s)
		// Numbers that follow from the borders settle the borders between them too.
		if s.layer == borderLayer && h.settledByTokens(s, made) {
			marks = append(slices.Clip(marks), mark)
			continue
		}
		if made[s] || s.layer == bridgeLayer && slices.ContainsFunc(marks, func(m puzzle.Mark) bool { return saysMore(m, mark) }) {
			continue
		}
		next := &step{mark: mark, at: s.centre(), holds: h.lit(mark)}
		if rulesOut(mark) {
			crosses = append(crosses, next)
		} else {
			draws = append(draws, next)
		}
	}
	h.steps = slices.DeleteFunc(slices.Concat(draws, crosses), func(s *step) bool {
		return s.holds == sat.True || s.mark.Token != "" && !inked[s.mark.Cell] && h.printed(s)
	})
	for _, mark := range marks {
		lit, cells := h.lit(mark), []puzzle.Cell(nil)
		if mark.Token != "" { // A line or border is easier to see without a frame around it.
			cells = append(cells, mark.Cell)
		}
		h.under(rule{weight: printed}, func() { h.Add(lit) }, cells...)
	}
}

func (h *hinter) settledByTokens(s spot, made map[spot]bool) bool {
	here, there := spot{cell: s.cell}, spot{cell: s.opposite().cell}
	return made[here] && made[there] && h.factsAt[here] == nil && h.solution.Cells.Has(s.cell)
}

// printed reports whether a step only repeats the clue in its own cell.
func (h *hinter) printed(s *step) bool {
	var own []int
	for i, c := range h.clues {
		if len(c.clue.Cells) == 1 && c.clue.Cells[0] == s.mark.Cell {
			own = append(own, i)
		}
	}
	return own != nil && h.follows(s, own)
}

func (h *hinter) next() puzzle.Hint {
	if !slices.ContainsFunc(h.steps, func(s *step) bool { return !rulesOut(s.mark) }) {
		return puzzle.Hint{}
	}
	ruledOutZero := h.findBest()
	if h.best == nil {
		return puzzle.Hint{}
	}
	fewest := len(h.core) <= 1 || h.tryAllSmallerSets(1) && !h.guessed
	return h.hint(fewest && ruledOutZero)
}

// findBest looks for a step that needs few clues. It reports whether it has proved that, if that needs any, all do.
func (h *hinter) findBest() (ruledOutZero bool) {
	h.gaveUp = false
	// What the rules alone rule out, such as the cells around a star, goes without saying.
	var open []*step
	fewestToTry, end := 1, h.after(max(h.patience, surveyWork))
	for _, s := range h.steps {
		switch {
		case h.allowance.Left() < end: // On so large a board, only questions that are likely to succeed are worth asking.
			open, fewestToTry, h.gaveUp = append(open, s), manyClues, true
		case !h.follows(s, nil):
			open = append(open, s)
		case !rulesOut(s.mark):
			h.best = s
			return true
		}
	}
	h.steps = open
	ruledOutZero = !h.gaveUp && !h.guessed
	for _, s := range h.steps {
		s.nearest = h.byDistance(s.at)
	}
	for h.tryNearClues(fewestToTry); h.best == nil; h.tryNearClues(fewestToTry) {
		if !h.gaveUp && !h.guessed { // only spots with several right marks are left
			break
		}
		h.tryHarder()
	}
	return ruledOutZero
}

func (h *hinter) tryHarder() {
	h.conflicts = min(4*h.conflicts, math.MaxInt32/4)
	h.rounds = h.conflicts / 2
	if h.guessed {
		h.guessed = false
		for _, s := range h.steps {
			s.tooWeak = nil
		}
	}
}

// tryNearClues asks of each step whether it follows from ever more of the clues around it.
func (h *hinter) tryNearClues(first int) {
	hard := map[*step]bool{}
	defer func() { h.gaveUp = len(hard) > 0 }()
	for n := min(first, len(h.clues)); ; n = min(n+1+n/2, len(h.clues)) {
		for _, s := range h.steps {
			if h.best != nil && (len(h.core) <= 1 || h.impatient()) {
				return
			}
			if hard[s] {
				continue
			}
			if h.gaveUp = false; h.follows(s, s.nearest[:n]) {
				h.consider(s, h.needed(s.nearest[:n]))
			} else if h.gaveUp {
				hard[s] = true
			}
		}
		if n == len(h.clues) || h.best != nil && n >= 4*len(h.core) {
			return
		}
	}
}

// tryAllSmallerSets reports whether it has proved that no step needs fewer clues than the best, which it
// may improve on the way. A set of clues can force a step only if it lies in none of those that are too weak.
// It stops once the best has no more than enough clues.
func (h *hinter) tryAllSmallerSets(enough int) bool {
	h.gaveUp = false
	for _, s := range h.steps {
		for len(h.core) > enough {
			set, found := h.untried(s, nil)
			if h.gaveUp || h.impatient() {
				return false
			}
			if !found {
				break
			}
			h.widen(s, set)
		}
	}
	return true
}

// untried extends a set of clues to one that is smaller than the best core and might force the step.
func (h *hinter) untried(s *step, set []int) ([]int, bool) {
	i := s.weakerThan(set)
	if i < 0 {
		return set, true
	}
	if len(set)+1 >= len(h.core) || h.impatient() {
		return nil, false
	}
	for _, clue := range s.nearest {
		if !s.tooWeak[i][clue] {
			if larger, found := h.untried(s, append(slices.Clip(set), clue)); found {
				return larger, true
			}
		}
	}
	return nil, false
}

// widen finds either that a set forces the step, or a much larger set that is still too weak.
func (h *hinter) widen(s *step, set []int) {
	for clues := slices.Clone(s.nearest); h.follows(s, clues); {
		core := h.needed(clues)
		i := slices.IndexFunc(core, func(clue int) bool { return !slices.Contains(set, clue) })
		if len(core) < len(h.core) {
			h.consider(s, core)
			return
		}
		clues = slices.DeleteFunc(clues, func(clue int) bool { return clue == core[i] })
	}
}

// consider drops what it can from the clues that force a step, farthest first, and keeps the step if it is the best yet.
func (h *hinter) consider(s *step, core []int) {
	hasty := h.explaining() // A set of rules can be too large to shrink all the way.
	if h.best == nil {
		h.deadline = h.after(h.patience)
	}
	for kept := 0; kept < len(core); {
		if h.best != nil && kept >= len(h.core) || (h.best != nil || hasty) && h.impatient() {
			break
		}
		i := len(core) - 1 - kept
		if without := slices.Delete(slices.Clone(core), i, i+1); h.follows(s, without) {
			core = h.needed(without)
		} else {
			kept++
		}
	}
	if h.best == nil && !hasty {
		h.deadline = h.after(h.patience)
	}
	if h.best == nil || len(core) < len(h.core) {
		h.best, h.core = s, core
	}
}

func (h *hinter) impatient() bool {
	const price = 300 // ticks, for the work between two looks
	h.spend(price)
	h.Poll()
	return h.allowance.Left() < h.deadline
}

// hint returns the best step, with the marks near it that follow from the same clues.
func (h *hinter) hint(fewest bool) puzzle.Hint {
	hint := puzzle.Hint{Marks: []puzzle.Mark{h.best.mark}, Fewest: fewest}
	for _, i := range slices.Sorted(slices.Values(h.core)) {
		hint.Clues = append(hint.Clues, h.clues[i].clue)
	}
	h.conflicts = firstEffort
	for _, s := range h.steps {
		near := s != h.best && math.Hypot(s.at.X-h.best.at.X, s.at.Y-h.best.at.Y) <= markReach
		if near && len(hint.Marks) < mostMarks && (len(h.core) > 0 || !rulesOut(s.mark)) && h.follows(s, h.core) {
			hint.Marks = append(hint.Marks, s.mark)
		}
	}
	hint.Marks = withoutNeedless(hint.Marks)
	return hint
}

// withoutNeedless drops the marks that others say more than.
func withoutNeedless(marks []puzzle.Mark) []puzzle.Mark {
	return slices.DeleteFunc(slices.Clone(marks), func(mark puzzle.Mark) bool {
		return slices.ContainsFunc(marks, func(other puzzle.Mark) bool { return saysMore(other, mark) })
	})
}

// follows reports whether the clues are proved, within the present effort, to force the step.
func (h *hinter) follows(s *step, clues []int) bool {
	if s.weakerThan(clues) >= 0 {
		return false
	}
	assumptions := append([]sat.Lit{s.holds.Not()}, h.always...)
	for _, i := range clues {
		assumptions = append(assumptions, h.clues[i].on)
	}
	found, decided := h.attempt(assumptions)
	if found {
		obeyed := make([]bool, len(h.clues))
		for i, c := range h.clues {
			obeyed[i] = h.Value(c.on)
		}
		for _, other := range h.steps {
			if !h.Value(other.holds) {
				other.tooWeak = append(other.tooWeak, obeyed)
			}
		}
	}
	h.gaveUp = h.gaveUp || !decided
	return decided && !found
}

// attempt is search within the present effort. A candidate that outlasts the rounds of cuts
// is taken for an answer: that can cost a step, but never makes a false one.
func (h *hinter) attempt(assumptions []sat.Lit) (found, decided bool) {
	for range h.rounds {
		if found, decided = h.Attempt(h.conflicts, assumptions...); !found {
			return false, decided
		}
		if h.passesLazyRules() {
			return true, true
		}
	}
	h.guessed, h.rounds = true, max(h.rounds/2, h.conflicts/50)
	return true, true
}

// needed returns, straight after follows has held, those of its clues that the proof used.
func (h *hinter) needed(clues []int) []int {
	return slices.DeleteFunc(slices.Clone(clues), func(i int) bool { return !h.Failed(h.clues[i].on) })
}

// weakerThan returns the latest set that is too weak and holds all the clues, or -1.
func (s *step) weakerThan(clues []int) int {
	for i, weak := range slices.Backward(s.tooWeak) {
		if !slices.ContainsFunc(clues, func(clue int) bool { return !weak[clue] }) {
			return i
		}
	}
	return -1
}

// byDistance orders the clues by how likely they are to bear on a place.
func (h *hinter) byDistance(at puzzle.Point) []int {
	const unplaced = 2 // a word or a guess
	order, distances := make([]int, len(h.clues)), make([]float64, len(h.clues))
	for i, c := range h.clues {
		order[i], distances[i] = i, math.Inf(1)
		if len(c.clue.Cells) == 0 && c.clue.Kind != optimumClue {
			distances[i] = unplaced
		}
		for _, cell := range c.clue.Cells {
			across, down := math.Abs(cell.Centre().X-at.X), math.Abs(cell.Centre().Y-at.Y)
			// Many clues act along their row and column.
			distances[i] = min(distances[i], min(across, down)+max(across, down)/4)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(distances[a], distances[b]) })
	return order
}
