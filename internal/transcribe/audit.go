package transcribe

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// AnswerStyle is the set of ways in which a genre's answer shows on a board.
type AnswerStyle uint8

// The ways. Entries sets the last.
const (
	ShadingAnswer AnswerStyle = 1 << iota
	LinesAnswer
	BordersAnswer
	SymbolsAnswer
	entriesAnswer
)

// leftover is a mark that no rule of the genre has claimed.
type leftover struct {
	cell     puzzle.Cell
	what     string
	style    AnswerStyle // the kind of answer that it could be part of
	harmless bool        // it is a solver's own, and hides nothing
	covers   bool        // it is a solver's shading
}

// unclaimed says what each family's marks are when the genre has no use for them. The others mean nothing on their own.
var unclaimed = map[scene.Family]leftover{
	scene.Shade:             {what: "the shading", style: ShadingAnswer},
	scene.Shape:             {what: "the shape", style: ShadingAnswer | SymbolsAnswer},
	scene.Pointer:           {what: "the arrow"},
	scene.Arm(puzzle.Up):    {what: "the arrow"},
	scene.Arm(puzzle.Right): {what: "the arrow"},
	scene.Arm(puzzle.Down):  {what: "the arrow"},
	scene.Arm(puzzle.Left):  {what: "the arrow"},
	scene.Slash:             {what: "the slash"},
	scene.Scribble:          {what: "the scribble", style: ShadingAnswer | SymbolsAnswer, harmless: true},
	scene.Sign:              {what: "the sign beside the cell"},
	scene.Link:              {what: "the line", style: LinesAnswer | ShadingAnswer},
	scene.Stroke:            {what: "the line", style: LinesAnswer | BordersAnswer, harmless: true},
	scene.Medal:             {what: "the circle on the top left corner"},
	scene.RisingLink:        {what: "the line"},
	scene.FallingLink:       {what: "the line"},
}

// meaningless is the marks that are no clue unless a genre says so: aids to the eye, an answer key's discs, and a solver's notes.
var meaningless = []string{scene.Nothing, scene.MiddleDot, scene.SmallDisc, scene.Erasure}

// audit accounts for all ink: what the genre has not claimed is an answer, a variant, or a misreading.
func (t *Transcript) audit() {
	own := len(t.Problems)
	answering, foreign, strokes := 0, 0, 0
	for _, l := range t.leftovers(true) {
		if t.isWork(l) {
			if l.covers {
				t.Caveat(l.cell, "the shading %s may hide a clue", t.Place(l.cell))
			}
			continue
		}
		if !l.harmless {
			t.Problem(l.cell, "could not read %s %s", l.what, t.Place(l.cell))
		}
		if l.style&t.Answer != 0 {
			answering++
		} else if !l.harmless {
			foreign++
		}
		if l.what == "the line" && l.style != 0 {
			strokes++
		}
	}
	open := 0
	for c := range t.Cells {
		written := slices.ContainsFunc(t.spotsIn[c], func(s *spot) bool { return s.Kind.Of(scene.Clue, scene.Typed, scene.Written) > 0.5 })
		if t.Grid.At(c) == puzzle.Empty && !written && (t.Likely(c, scene.Shade) != scene.Black || t.claimed(scene.In(c), scene.Shade)) {
			open++
		}
	}
	if len(t.Problems) == 0 && t.isBlank() {
		t.Problem(puzzle.Cell{}, "the board has no clues")
	}
	if t.worked {
		t.Answered = false
		return
	}
	t.Drawn = 4*strokes > t.Area()
	t.Answered = t.Answered || own == 0 && answering >= max(3, t.Longest()*3/4) && 3*foreign <= answering || t.Answer&entriesAnswer != 0 && open == 0
}

// isWork reports whether a leftover belongs to the answer that is expected on the board.
func (t *Transcript) isWork(l leftover) bool {
	return t.worked && (l.harmless || l.covers || l.style&t.Answer != 0)
}

// isBlank reports whether nothing at all was read. A small empty table has just one answer in some genres.
func (t *Transcript) isBlank() bool {
	bare := puzzle.Spec{Genre: t.Spec.Genre, Variants: t.Spec.Variants, Optimize: t.Spec.Optimize}
	return t.Gap == nil && reflect.DeepEqual(t.Spec, bare) && len(t.Grid.Where(func(token string) bool { return token != puzzle.Empty })) == 0
}

// Unexplained counts the printed marks that the genre has not claimed so far.
func (t *Transcript) Unexplained() int {
	return len(slices.DeleteFunc(t.leftovers(false), func(l leftover) bool { return l.harmless || t.isWork(l) }))
}

// within reports whether a site lies among the puzzle's cells, and not on its outline or beyond.
func (t *Transcript) within(site scene.Site) bool {
	c := site.Cell()
	switch {
	case site.IsEdge():
		return t.OnBoard(c) && t.OnBoard(c.Step(site.Across()))
	case site == scene.Corner(c):
		return t.OnBoard(c) && t.OnBoard(c.Add(-1, -1))
	}
	return t.OnBoard(c)
}

// leftovers lists what is unclaimed. In the last count, each doubtful one becomes a choice, so that a repair can find that it is not there.
func (t *Transcript) leftovers(last bool) []leftover {
	var left []leftover
	stands := func(key Key, chance float64, what string) bool {
		return chance > 0.5 && (!last || t.chooseClue(key, OptionOf(what, chance), OptionOf(puzzle.Empty, 1-chance)) == what)
	}
	for _, m := range t.Scene.Marks {
		l, matters := unclaimed[m.Family]
		if !matters || t.claims[m.Key] || !t.within(m.Site) || m.Family == scene.Link && t.isFold(m.Site) {
			continue
		}
		key, chance := keyOf(m.Site, m.Family), 1-m.Odds.Of(meaningless...)
		l.cell, l.covers = key.Cell, m.Odds.Best() == scene.Shading
		l.harmless = l.harmless && !l.covers
		if m.Family.ByHand() && m.Odds.Best() == scene.Cross {
			continue
		}
		if value, chosen := t.taken[key]; chosen && value != puzzle.Empty && !slices.Contains(meaningless, value) ||
			!chosen && ((l.harmless || t.isWork(l)) && chance > 0.5 || stands(key, chance, m.Odds.Best())) {
			left = append(left, l)
		}
	}
	for c := range t.Grid.All() {
		if !t.OnBoard(c) && t.Grid.At(c) != puzzle.OffBoard {
			left = append(left, leftover{cell: c, what: "the gap in the board"})
		}
		for i, s := range t.spotsIn[c] {
			if !s.claimed && t.OnBoard(c) && stands(Key{c, fmt.Sprint("text ", i+1)}, t.stray(s), "a mark") {
				left = append(left, leftover{cell: c, what: "the mark", style: SymbolsAnswer})
			}
		}
	}
	return append(left, t.leftoverWholes()...)
}

// isFold reports whether the line across an edge runs straight through the whole board, in a genre whose answer has no lines.
func (t *Transcript) isFold(edge scene.Site) bool {
	const shortest = 6 // edges
	way, crossed := edge.Across(), 0.0
	lane := t.Scene.Lane(way.Turn(1), 0)
	for _, c := range lane[:len(lane)-1] {
		if way == puzzle.Right {
			c.Row = edge.Cell().Row
		} else {
			c.Col = edge.Cell().Col
		}
		crossed += min(3*t.Scene.At(scene.Side(c, way), scene.Link).Of(scene.Plain), 1)
	}
	return t.Answer&LinesAnswer == 0 && len(lane) > shortest && crossed > 0.75*float64(len(lane)-1)
}

// stray returns the chance that an unclaimed spot is ink to account for, whether or not it reads as text.
// Where no one writes numbers in, what looks like handwriting may as well be a printed figure.
func (t *Transcript) stray(s *spot) float64 {
	chance := s.Kind.Of(scene.Clue, scene.Circled, scene.Count)
	if !t.entries {
		chance += s.Kind.Of(scene.Typed)
	}
	if !t.entries && t.Answer&entriesAnswer == 0 && !t.worked {
		chance += s.Kind.Of(scene.Written, scene.Note)
	}
	return chance
}

func (t *Transcript) leftoverWholes() []leftover {
	var left []leftover
	if t.wholly&AllDots == 0 && !t.Scene.Ruled() {
		left = append(left, leftover{what: "a lattice of dots"})
	}
	if t.wholly&AllDots == 0 && t.Scene.Loose {
		left = append(left, leftover{what: "circles with no cells around them"})
	}
	if t.wholly&AllBorders == 0 {
		if heavy := t.withoutGuides(t.HeavyEdges()); len(heavy) >= 4 {
			for _, edge := range heavy {
				left = append(left, leftover{cell: edge.Cell, what: "a bold line", style: BordersAnswer})
			}
		}
	}
	if markers := t.Scene.Markers(); t.wholly&AllArrows == 0 && len(markers) > 1 {
		left = append(left, leftover{cell: scene.Spot{Centre: markers[0].Centre}.Cell(), what: "markers on a line"})
	}
	for _, side := range puzzle.Directions() {
		if t.wholly&AllOutside == 0 && t.OutsideNumbers(side, 1) >= 2 && !t.numbersLanes(side) {
			first := slices.IndexFunc(t.outsideSpots(side, 1), func(s *spot) bool { return s != nil && t.printed(s) >= 0.5 })
			left = append(left, leftover{cell: t.Scene.Lane(side, 1)[first], what: "the number"})
		}
	}
	return left
}
