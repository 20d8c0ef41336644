package simulate

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Effort is how far a simulated solver gets.
type Effort string

// The efforts.
const (
	Flawless Effort = "flawless"
	Slip     Effort = "slip"     // one mark is wrong, or a line or border takes a wrong turn around one cell
	Omission Effort = "omission" // one mark is left out, unless the others would imply it: then it is a Slip
	Half     Effort = "half"     // the lower half is left undone
)

// Attempt writes an answer to a puzzle, with notes if this solver makes any, and returns the verdict that it deserves.
func (h *Hand) Attempt(p puzzle.Puzzle, spec puzzle.Spec, solution puzzle.Answer, effort Effort) puzzle.Status {
	var open []puzzle.Cell
	for row, text := range spec.Grid {
		for col, token := range strings.Fields(text) {
			if c := (puzzle.Cell{Row: row, Col: col}); token == puzzle.Empty && !slices.Contains(spec.Split, c) || spec.Genre == "hitori" {
				open = append(open, c)
			}
		}
	}
	h.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	if effort == Omission && (spec.In != nil || solution.Regions.Rows > 0 && solution.Cells.Rows > 0) {
		effort = Slip
	}
	answer, status := solution, puzzle.StatusPartial
	if effort == Slip {
		answer = h.slipped(p, spec, solution, open)
	}
	shapes := p.Draw(answer)
	switch effort {
	case Flawless:
		status = puzzle.StatusRight
	case Slip:
		status = puzzle.StatusWrong
	case Omission:
		h.Shuffle(len(shapes), func(i, j int) { shapes[i], shapes[j] = shapes[j], shapes[i] })
		i := slices.IndexFunc(shapes, func(s puzzle.Shape) bool {
			return s.Kind == puzzle.Path || s.Kind == puzzle.BridgeLine || s.Kind != puzzle.GridLine && slices.Contains(open, cellAt(s.Points[0]))
		})
		shapes = slices.Delete(shapes, i, i+1)
	case Half:
		middle := float64(len(spec.Grid)) / 2
		shapes = slices.DeleteFunc(shapes, func(s puzzle.Shape) bool {
			return s.Points[0].Y > middle || len(spec.Grid) == 1 && s.Points[0].X > 2
		})
	}
	if spec.Genre == "calcudoku" || len(spec.Cages) > 0 { // The corners hold clues.
		h.height = min(h.height, 0.45)
	}
	h.Answer(shapes)
	h.notes(answer, shapes, open)
	return status
}

func cellAt(p puzzle.Point) puzzle.Cell { return puzzle.Cell{Row: int(p.Y), Col: int(p.X)} }

// notes has one solver in three rule out some of the cells that stay empty, and note a candidate in some that are undone.
func (h *Hand) notes(answer puzzle.Answer, drawn []puzzle.Shape, open []puzzle.Cell) {
	if h.way%3 != 0 || answer.Lines.Rows > 0 || len(open) == answer.Cells.Rows*answer.Cells.Cols && len(answer.Cells.Where(isNumber)) == 0 {
		return
	}
	for _, c := range open[:len(open)/3] {
		switch token := answer.Cells.At(c); {
		case slices.ContainsFunc(drawn, func(s puzzle.Shape) bool { return cellAt(s.Points[0]) == c }):
		case token == puzzle.Empty:
			h.RuleOut([]puzzle.Cell{c})
		case isNumber(token):
			h.Candidate(c, token[:1])
		}
	}
}

func isNumber(token string) bool { return token != "" && strings.Trim(token, "0123456789") == "" }

// slipped returns the solution with one small change that adds a mark.
func (h *Hand) slipped(p puzzle.Puzzle, spec puzzle.Spec, solution puzzle.Answer, open []puzzle.Cell) puzzle.Answer {
	a := puzzle.Answer{Cells: solution.Cells.Clone(), Regions: solution.Regions.Clone(), Lines: solution.Lines.Clone(), Bridges: solution.Bridges.Clone()}
	switch {
	case a.Bridges.Rows > 0:
		singles := slices.DeleteFunc(a.Solution().Bridges, func(b puzzle.Bridge) bool { return b.Count > 1 })
		b := singles[h.IntN(len(singles))]
		b.Count++
		a.AddBridge(b)
	case a.Lines.Rows > 0:
		h.detour(a.Lines, spec)
	case a.Cells.Rows > 0:
		drawn := func(a puzzle.Answer, c puzzle.Cell) bool {
			return slices.ContainsFunc(p.Draw(a), func(s puzzle.Shape) bool { return s.Kind != puzzle.Path && cellAt(s.Points[0]) == c })
		}
		for i := 0; ; i++ {
			c, token := open[i%len(open)], solution.Cells.At(open[h.IntN(len(open))])
			if a.Cells.Set(c, token); token != puzzle.Empty && token != solution.Cells.At(c) && drawn(a, c) {
				break
			}
			a.Cells.Set(c, solution.Cells.At(c))
		}
	default:
		for _, c := range open {
			right, below := a.Regions.At(c.Step(puzzle.Right)), a.Regions.At(c.Step(puzzle.Down))
			if own := a.Regions.At(c); right != 0 && right != own && below == own {
				a.Regions.Set(c, right)
				break
			}
		}
	}
	return a
}

// detour takes a line around the other sides of one square, where no arrow or blocked cell is in the way.
func (h *Hand) detour(lines puzzle.Grid[puzzle.Arms], spec puzzle.Spec) {
	onEdges := lines.Rows > len(spec.Grid)
	corners := lines.Where(func(puzzle.Arms) bool { return true })
	h.Shuffle(len(corners), func(i, j int) { corners[i], corners[j] = corners[j], corners[i] })
	for _, first := range corners {
		square := []puzzle.Cell{first, first.Add(0, 1), first.Add(1, 1), first.Add(1, 0)}
		sides, free := 0, true
		for i, c := range square {
			if lines.At(c).Has(puzzle.Right.Turn(i)) {
				sides++
			}
			free = free && lines.Has(c) && (onEdges || lines.At(c) != 0) && !slices.ContainsFunc(spec.Arrows, func(m puzzle.Move) bool {
				return m.Cell == c && slices.Contains(square, c.Step(m.Direction))
			})
		}
		if !free || sides == 0 || sides == 4 || onEdges && strings.Fields(spec.Grid[first.Row])[first.Col] == puzzle.OffBoard {
			continue
		}
		for i, c := range square {
			lines.Set(c, lines.At(c)^puzzle.ArmsOf(puzzle.Right.Turn(i), puzzle.Down.Turn(i)))
		}
		return
	}
}
