package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// fact ties a literal to one small part of the answer. Every genre exposes its answer as facts,
// so decoding, uniqueness and hints are written once.
type fact struct {
	lit    sat.Lit
	layer  layer
	role   role
	side   puzzle.Direction // of an arm or a border
	cell   puzzle.Cell
	token  string
	bridge *puzzle.Bridge
}

type layer uint8

const (
	tokenLayer layer = iota
	armLayer
	borderLayer
	bridgeLayer
)

// role says how a fact tells two answers apart.
type role uint8

const (
	eitherWay role = iota // both its truth and its falsehood count
	whenTrue              // no answer's true facts are a subset of another's, so those suffice
	shownOnly             // not part of what must be unique
)

// showToken says that the cell holds the token when the literal holds.
func (m *model) showToken(c puzzle.Cell, token string, lit sat.Lit, r role) {
	if lit != sat.False {
		m.facts = append(m.facts, fact{lit: lit, layer: tokenLayer, role: r, cell: c, token: token})
	}
}

// showEmpty lets a hint say that a cell stays empty when the literal holds.
func (m *model) showEmpty(c puzzle.Cell, lit sat.Lit) {
	if m.explaining() {
		m.book.empties = append(m.book.empties, fact{lit: lit, cell: c})
	}
}

// showTokens is showToken for a whole grid.
func (m *model) showTokens(lits puzzle.Grid[sat.Lit], token string, r role) {
	for c, lit := range lits.All() {
		m.showToken(c, token, lit, r)
	}
}

// showArm says that a line leaves the cell on one side when the literal holds.
func (m *model) showArm(c puzzle.Cell, side puzzle.Direction, lit sat.Lit, r role) {
	if lit != sat.False {
		m.facts = append(m.facts, fact{lit: lit, layer: armLayer, role: r, cell: c, side: side})
	}
}

// showBorder says that a border runs along one side of the cell when the literal holds.
func (m *model) showBorder(c puzzle.Cell, side puzzle.Direction, lit sat.Lit, r role) {
	if lit != sat.False {
		m.facts = append(m.facts, fact{lit: lit, layer: borderLayer, role: r, cell: c, side: side})
	}
}

// showBridge says that the bridge, from its top or left end, has at least its count of lines when the literal holds.
func (m *model) showBridge(b puzzle.Bridge, lit sat.Lit) {
	m.facts = append(m.facts, fact{lit: lit, layer: bridgeLayer, role: eitherWay, cell: b.From, bridge: &b})
}

// decode writes the current assignment into a blank answer.
func (m *model) decode(a puzzle.Answer) puzzle.Answer {
	walls := puzzle.NewGrid(a.Regions.Rows, a.Regions.Cols, puzzle.Arms(0))
	for _, f := range m.facts {
		switch {
		case !m.Value(f.lit):
		case f.layer == tokenLayer:
			a.Cells.Set(f.cell, f.token)
		case f.layer == armLayer:
			a.Lines.Set(f.cell, a.Lines.At(f.cell)|puzzle.ArmsOf(f.side))
		case f.layer == bridgeLayer:
			a.AddBridge(*f.bridge)
		default:
			walls.Set(f.cell, walls.At(f.cell)|puzzle.ArmsOf(f.side))
		}
	}
	open := func(from, to puzzle.Cell) bool {
		for _, d := range puzzle.Directions() {
			if from.Step(d) == to {
				return !walls.At(from).Has(d) && !walls.At(to).Has(d.Opposite())
			}
		}
		return false
	}
	for i, area := range a.Regions.Areas(func(region int) bool { return region != 0 }, open) {
		for _, c := range area {
			a.Regions.Set(c, i+1)
		}
	}
	if m.finish != nil {
		m.finish(&a)
	}
	return a
}

// excludeAnswer rules out the current assignment's answer.
func (m *model) excludeAnswer() {
	var differs []sat.Lit
	for _, f := range m.facts {
		switch {
		case f.role == shownOnly:
		case m.Value(f.lit):
			differs = append(differs, f.lit.Not())
		case f.role == eitherWay:
			differs = append(differs, f.lit)
		}
	}
	m.Add(differs...)
}
