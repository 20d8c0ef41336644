package solve

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// spot is a place where an answer decides something: a cell, one side of it, or the first or second bridge between two.
type spot struct {
	layer  layer
	cell   puzzle.Cell
	side   puzzle.Direction
	bridge puzzle.Bridge
}

// opposite is the same line or border, seen from the neighbour.
func (s spot) opposite() spot {
	return spot{layer: s.layer, cell: s.cell.Step(s.side), side: s.side.Opposite()}
}

// centre is near enough to tell which clues are close.
func (s spot) centre() puzzle.Point {
	switch s.layer {
	case tokenLayer:
		return s.cell.Centre()
	case bridgeLayer:
		return s.cell.Centre().Toward(s.bridge.To.Centre(), 0.5)
	}
	return s.cell.Centre().Toward(s.opposite().cell.Centre(), 0.5)
}

// markedModel translates between marks and the model's facts.
type markedModel struct {
	*model
	solution puzzle.Answer
	spots    []spot
	factsAt  map[spot][]fact
}

func newMarkedModel(m *model, solution puzzle.Answer) markedModel {
	a := markedModel{model: m, solution: solution, factsAt: map[spot][]fact{}}
	for _, f := range m.facts {
		s := spot{layer: f.layer, cell: f.cell, side: f.side}
		if f.bridge != nil {
			s.bridge = *f.bridge
		}
		if a.factsAt[s] == nil {
			if s.layer != tokenLayer && a.factsAt[s.opposite()] != nil {
				continue
			}
			a.spots = append(a.spots, s)
		}
		a.factsAt[s] = append(a.factsAt[s], f)
	}
	return a
}

func (a markedModel) spotOf(mark puzzle.Mark) spot {
	s := spot{cell: mark.Cell}
	switch {
	case mark.Line != nil:
		s.layer, s.side = armLayer, *mark.Line
	case mark.Border != nil:
		s.layer, s.side = borderLayer, *mark.Border
	case mark.To != nil:
		return spot{layer: bridgeLayer, cell: mark.Bridge().From, bridge: mark.Bridge()}
	default:
		return s
	}
	if a.factsAt[s] == nil && a.factsAt[s.opposite()] != nil {
		return s.opposite()
	}
	return s
}

// markAt returns what an answer has at a spot.
func markAt(answer puzzle.Answer, s spot) puzzle.Mark {
	switch s.layer {
	case armLayer:
		return puzzle.Mark{Cell: s.cell, Line: &s.side, Absent: !answer.Lines.At(s.cell).Has(s.side)}
	case borderLayer:
		return puzzle.Mark{Cell: s.cell, Border: &s.side, Absent: answer.Regions.At(s.cell) == answer.Regions.At(s.opposite().cell)}
	case bridgeLayer:
		b := s.bridge
		return puzzle.Mark{Cell: b.From, To: &b.To, Bridges: b.Count, Absent: answer.BridgesBetween(b.From, b.To) < b.Count}
	}
	return puzzle.Mark{Cell: s.cell, Token: answer.Cells.At(s.cell)}
}

// rulesOut reports whether a mark says that nothing is there.
func rulesOut(mark puzzle.Mark) bool { return mark.Absent || mark.Token == puzzle.Empty }

// saysMore reports whether one mark makes another about the same islands needless: two bridges are at least one, and none is no second.
func saysMore(mark, than puzzle.Mark) bool {
	if mark.To == nil || than.To == nil || mark.Absent != than.Absent {
		return false
	}
	a, b := mark.Bridge(), than.Bridge()
	return a.From == b.From && a.To == b.To && a.Count != b.Count && (a.Count < b.Count) == mark.Absent
}

// sameEntries ignores the order within a split cell.
func sameEntries(a, b string) bool {
	return a == b || strings.Contains(a, "/") && slices.Equal(slices.Sorted(strings.SplitSeq(a, "/")), slices.Sorted(strings.SplitSeq(b, "/")))
}

// agrees reports whether the solution has the mark.
func (a markedModel) agrees(mark puzzle.Mark) bool {
	right := markAt(a.solution, a.spotOf(mark))
	return right.Absent == mark.Absent && sameEntries(right.Token, mark.Token)
}

// optional reports whether a spot is no part of what must be unique, so that it may have several right marks.
func (a markedModel) optional(s spot) bool {
	return len(a.factsAt[s]) > 0 && a.factsAt[s][0].role == shownOnly
}

// lit returns the literal that holds when an answer has the mark. Where the model
// has no facts, such as for a clue's cell or Fillomino's numbers, the solution decides.
func (a markedModel) lit(mark puzzle.Mark) sat.Lit {
	facts := a.factsAt[a.spotOf(mark)]
	if facts == nil {
		return sat.Const(a.agrees(mark))
	}
	var lits []sat.Lit
	for _, f := range facts {
		if rulesOut(mark) || sameEntries(f.token, mark.Token) {
			lits = append(lits, f.lit)
		}
	}
	if rulesOut(mark) {
		return a.Or(lits...).Not()
	}
	if lits == nil && a.agrees(mark) { // such as a Fillomino number too large to have a fact
		return sat.True
	}
	return a.Or(lits...)
}

// settle finds the solution in the model, and returns the marks that no solution has. If there are none,
// the model's solution becomes one that has every mark, and the literals pin it down.
func (a *markedModel) settle(blank puzzle.Answer, marks []puzzle.Mark) (pinned []sat.Lit, mistakes []puzzle.Mark, found bool) {
	pinned = switches(a.clues)
	for _, s := range a.spots {
		if !a.optional(s) {
			pinned = append(pinned, a.lit(markAt(a.solution, s)))
		}
	}
	var choices []puzzle.Mark
	for _, mark := range marks {
		switch optional := a.optional(a.spotOf(mark)); {
		case optional && a.agrees(mark):
			pinned = append(pinned, a.lit(mark))
		case optional:
			choices = append(choices, mark)
		case !a.agrees(mark):
			mistakes = append(mistakes, mark)
		}
	}
	if len(choices) > 0 {
		chosen := slices.Clone(pinned)
		for _, mark := range choices {
			chosen = append(chosen, a.lit(mark))
		}
		if a.search(chosen...) {
			pinned = chosen
		} else {
			mistakes = append(mistakes, choices...)
		}
	}
	if found = a.search(pinned...); found {
		a.solution = a.decode(blank)
	}
	return pinned, mistakes, found
}

// addOptimum makes "the answer is the best one" a clue. The pinned solution is that answer.
func (a markedModel) addOptimum(pinned []sat.Lit) {
	var reached []sat.Lit
	for _, goal := range a.goals {
		a.search(slices.Concat(pinned, reached)...)
		best := a.IntValue(goal)
		for a.search(slices.Concat(pinned, reached, []sat.Lit{goal.AtLeast(best + 1)})...) {
			best = a.IntValue(goal)
		}
		reached = append(reached, goal.AtLeast(best))
	}
	if len(reached) > 0 {
		a.clue(optimumClue, func() {
			a.saying(rule{name: "optimum", says: "the answer must be the best by the optimizer's rule", weight: subtle})
			a.require(a.And(reached...))
		})
	}
}

const optimumClue = "optimizer rule"
