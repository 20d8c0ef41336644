package solve

import (
	"context"
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/internal/cdcl"
)

// hidatoSearch solves Hidato in two views at once: which number each cell holds, and which neighbours the
// path joins. Numbers alone are blind to a cell that is left with one way in, and joins alone to distances.
//
// Variable 0 is false, and stands for every place that a number cannot reach. Then come the joins, and then the entries.
type hidatoSearch struct {
	*cdcl.Solver
	hidatoBoard
	joins   []hidatoJoin
	entries []hidatoEntry
	ways    [][]hidatoWay // by cell
	at      [][]cdcl.Lit  // by number and cell, with an empty row before the first number and after the last
	inCell  [][]cdcl.Lit
	ofValue [][]cdcl.Lit
	arms    [][]cdcl.Lit // by cell: its joins, and its being the first or last number; exactly two hold
	unless  []cdcl.Lit
	sweeps  int
}

type hidatoJoin struct {
	a, b    int32
	witness int // the entry of a that last allowed it
}

type hidatoEntry struct{ number, cell int32 }

type hidatoWay struct {
	to   int32
	join cdcl.Lit
}

// searchHidato is a Problem's shortcut.
func searchHidato(ctx context.Context, p *puzzle.Hidato, limit int) ([]puzzle.Answer, bool) {
	const maxCells = 1024
	h := &hidatoSearch{hidatoBoard: newHidatoBoard(p)}
	if len(h.cells) > maxCells {
		return nil, false
	}
	ticks := 0
	places := h.places(h.givens, func(more int) { ticks += more })
	if places == nil {
		return nil, true
	}
	h.state(places)
	h.Charge(ticks)
	h.sweep()
	var answers []puzzle.Answer
	for len(answers) < limit {
		found, err := h.search(ctx)
		if !found {
			return answers, err == nil
		}
		a := p.Blank()
		for _, e := range h.entries {
			if h.Holds(h.at[e.number][e.cell]) {
				a.Cells.Set(h.cells[e.cell], strconv.Itoa(int(e.number)))
			}
		}
		answers = append(answers, a)
		h.Exclude()
	}
	return answers, true
}

func (h *hidatoSearch) state(places []placeSet) {
	n := len(h.cells)
	h.ways, h.arms, h.inCell, h.ofValue = make([][]hidatoWay, n), make([][]cdcl.Lit, n), make([][]cdcl.Lit, n), make([][]cdcl.Lit, n+1)
	for a := range int32(n) {
		for _, b := range h.touching[a] {
			if a < b {
				h.joins = append(h.joins, hidatoJoin{a: a, b: b})
				join := cdcl.Var(len(h.joins))
				h.ways[a], h.ways[b] = append(h.ways[a], hidatoWay{b, join}), append(h.ways[b], hidatoWay{a, join})
				h.arms[a], h.arms[b] = append(h.arms[a], join), append(h.arms[b], join)
			}
		}
	}
	h.at = slices.Collect(slices.Chunk(make([]cdcl.Lit, (n+2)*n), n))
	for k := 1; k <= n; k++ {
		for i := range places[k-1].all {
			h.entries = append(h.entries, hidatoEntry{int32(k), i})
			lit := cdcl.Var(len(h.joins) + len(h.entries))
			h.at[k][i], h.inCell[i], h.ofValue[k] = lit, append(h.inCell[i], lit), append(h.ofValue[k], lit)
		}
	}
	h.Solver = cdcl.New(1+len(h.joins)+len(h.entries), h)
	h.Add(cdcl.Var(0).Not())
	for i := range n {
		h.arms[i] = append(h.arms[i], h.at[1][i], h.at[n][i])
		h.Add(h.inCell[i]...)
		h.Add(h.ofValue[i+1]...)
	}
	for i := range h.joins {
		if !h.joinable(i) {
			h.Add(cdcl.Var(i + 1).Not())
		}
	}
}

// search is Solve, which starts from another corner whenever it takes long. On a board with
// few givens, most starts lead straight to an answer and a few get lost for minutes.
func (h *hidatoSearch) search(ctx context.Context) (bool, error) {
	const entriesPerUnit = 300 // of effort, at first
	for units := 2 + len(h.entries)/entriesPerUnit; ; units += 1 + units/8 {
		found, err := h.Solve(effort.Limit(ctx, units))
		if err == nil || ctx.Err() != nil || effort.Spent(ctx) {
			return found, err
		}
		h.Afresh()
		h.sweep()
	}
}

// sweep has joins made row by row, which leaves no pockets behind. Each call turns or mirrors the board.
func (h *hidatoSearch) sweep() {
	const side = puzzle.MaxSide
	for i, j := range h.joins {
		rank := 1.0
		for _, cell := range [2]int32{j.a, j.b} {
			c := h.cells[cell]
			for range h.sweeps % 4 {
				c = puzzle.Cell{Row: c.Col, Col: side - 1 - c.Row}
			}
			if h.sweeps%8 >= 4 {
				c.Col = side - 1 - c.Col
			}
			rank += float64(c.Row*side + c.Col)
		}
		h.Prefer(i+1, 1/rank)
	}
	h.sweeps++
}

func (h *hidatoSearch) fails(l cdcl.Lit) bool { return h.Holds(l.Not()) }

func (h *hidatoSearch) entry(l cdcl.Lit) hidatoEntry { return h.entries[l.Var()-len(h.joins)-1] }

// Quick keeps a cell to one number and two arms, a number to one cell, and each number beside the next.
func (h *hidatoSearch) Quick(l cdcl.Lit) bool {
	switch v := l.Var(); {
	case v == 0:
		return true
	case v <= len(h.joins):
		j := h.joins[v-1]
		return h.twoArms(j.a) && h.twoArms(j.b)
	}
	e := h.entry(l)
	if (e.number == 1 || int(e.number) == len(h.cells)) && !h.twoArms(e.cell) {
		return false
	}
	if !l.Negative() {
		why := h.Unless(l.Not())
		for _, rivals := range [2][]cdcl.Lit{h.inCell[e.cell], h.ofValue[e.number]} {
			for _, rival := range rivals {
				if rival != l && !h.Imply(rival.Not(), why) {
					return false
				}
			}
		}
		return h.leadsBothWays(e)
	}
	return true
}

// Thorough keeps the two views in step.
func (h *hidatoSearch) Thorough(l cdcl.Lit) bool {
	const price = 400 // in ticks of effort
	h.Charge(price)
	switch v := l.Var(); {
	case v == 0:
		return true
	case v <= len(h.joins):
		j := h.joins[v-1]
		for _, ends := range [2][2]int32{{j.a, j.b}, {j.b, j.a}} {
			for _, lit := range h.inCell[ends[0]] {
				if h.fails(lit) {
					continue
				}
				if e := h.entry(lit); l.Negative() && !h.leadsBothWays(e) || !l.Negative() && !h.follows(e, hidatoWay{ends[1], l}) {
					return false
				}
			}
		}
		return true
	}
	e := h.entry(l)
	for _, way := range h.ways[e.cell] {
		if h.fails(way.join) {
			continue
		}
		if !l.Negative() {
			if h.Holds(way.join) && !h.follows(e, way) {
				return false
			}
			continue
		}
		for _, step := range [2]int32{-1, 1} {
			next := hidatoEntry{e.number + step, way.to}
			if !h.fails(h.at[next.number][next.cell]) && (!h.leadsOn(next, -step) || h.Holds(way.join) && !h.follows(next, hidatoWay{e.cell, way.join})) {
				return false
			}
		}
		if !h.joinable(way.join.Var()-1) && !h.Imply(way.join.Not(), h.Unless(h.unless...)) {
			return false
		}
	}
	return true
}

func (h *hidatoSearch) twoArms(cell int32) bool {
	held, open := 0, 0
	for _, arm := range h.arms[cell] {
		if h.Holds(arm) {
			held++
		} else if !h.fails(arm) {
			open++
		}
	}
	full := held >= 2
	if held == 2 && open == 0 || !full && held+open > 2 {
		return true
	}
	h.unless = h.unless[:0]
	for _, arm := range h.arms[cell] {
		if full && h.Holds(arm) {
			h.unless = append(h.unless, arm.Not())
		} else if !full && h.fails(arm) {
			h.unless = append(h.unless, arm)
		}
	}
	why := h.Unless(h.unless...)
	if held > 2 || held+open < 2 {
		return h.Imply(cdcl.Var(0), why)
	}
	for _, arm := range h.arms[cell] {
		if h.Holds(arm) || h.fails(arm) {
			continue
		}
		if full {
			arm = arm.Not()
		}
		h.Imply(arm, why)
	}
	return true
}

func (h *hidatoSearch) leadsBothWays(e hidatoEntry) bool { return h.leadsOn(e, -1) && h.leadsOn(e, 1) }

// leadsOn requires an entry to have a way to the number that is a step on, and takes that way if it is the only one.
func (h *hidatoSearch) leadsOn(e hidatoEntry, step int32) bool {
	if next := int(e.number + step); next < 1 || next > len(h.cells) {
		return true
	}
	lit, next := h.at[e.number][e.cell], h.at[e.number+step]
	var only hidatoWay
	h.unless = h.unless[:0]
	for _, way := range h.ways[e.cell] {
		switch {
		case next[way.to] == cdcl.Var(0):
		case h.fails(way.join):
			h.unless = append(h.unless, way.join)
		case h.fails(next[way.to]):
			h.unless = append(h.unless, next[way.to])
		case !h.Holds(lit):
			return true
		case h.Holds(next[way.to]):
			return h.Imply(way.join, h.Unless(lit.Not(), next[way.to].Not()))
		case only.join != 0:
			return true
		default:
			only = way
		}
	}
	if only.join == 0 {
		return h.Imply(lit.Not(), h.Unless(h.unless...))
	}
	return h.Imply(next[only.to], h.Unless(append(h.unless, lit.Not())...))
}

// follows requires the cell that an entry is joined to to hold the number before it or after it.
func (h *hidatoSearch) follows(e hidatoEntry, way hidatoWay) bool {
	lit, one, other := h.at[e.number][e.cell], h.at[e.number-1][way.to], h.at[e.number+1][way.to]
	if h.fails(other) {
		one, other = other, one
	}
	switch {
	case !h.fails(one):
		return true
	case h.fails(other):
		return h.Imply(lit.Not(), h.Unless(way.join.Not(), one, other))
	}
	return !h.Holds(lit) || h.Imply(other, h.Unless(way.join.Not(), one, lit.Not()))
}

// joinable reports whether a join's cells can still hold numbers that follow each other. If not, unless says why.
func (h *hidatoSearch) joinable(index int) bool {
	j := &h.joins[index]
	lits := h.inCell[j.a]
	h.unless = h.unless[:0]
	for range lits {
		lit := lits[j.witness]
		k := h.entry(lit).number
		switch before, after := h.at[k-1][j.b], h.at[k+1][j.b]; {
		case before == 0 && after == 0:
		case h.fails(lit):
			h.unless = append(h.unless, lit)
		case h.fails(before) && h.fails(after):
			h.unless = append(h.unless, before, after)
		default:
			return true
		}
		if j.witness++; j.witness == len(lits) {
			j.witness = 0
		}
	}
	return false
}
