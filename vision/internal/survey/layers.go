package survey

import (
	"math"
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// partLayers tells print from handwriting by the whole board. Its clues are all alike in ink, size and place, and so,
// more loosely, are one writer's entries. The network's opinion says which group is which.
func (s *Survey) partLayers(glyphs []glyph) {
	const rounds, trust, mostLead, several = 3, 0.7, 7, 2.5
	least := []float64{0.05, 0.05, 0.03, 0.025, 0.035, 0.03, 0.03, 0.35} // the spread of each trait, even in print
	glyphs = slices.DeleteFunc(slices.Clone(glyphs), func(g glyph) bool { return !g.traced || g.InCorner() })
	traits, leads := make([][]float64, len(glyphs)), make([]float64, len(glyphs))
	forms := make([]form, len(glyphs))
	for i, g := range glyphs {
		forms[i] = g.form()
	}
	for i, g := range glyphs {
		twin := 0.0 // Print repeats itself exactly.
		for j, other := range forms {
			if j != i {
				twin = max(twin, forms[i].dot(other))
			}
		}
		hue := s.inkOf(g.Spot.Spot).hue
		traits[i] = []float64{
			math.Log(g.depth), math.Log(g.thickness), math.Log(g.box.Height),
			math.Mod(g.box.Y/finePitch, 1), math.Mod(g.box.X/finePitch, 1), hue[0] - hue[2], hue[1] - hue[2], math.Log(1.002 - twin),
		}
	}
	// The surest clues go first, since handwriting that passes for print would blur what print is like.
	var doubts []float64
	for _, g := range glyphs {
		if g.Kind.Best() == scene.Clue {
			doubts = append(doubts, g.Kind.Of(scene.Written, scene.Typed))
		}
	}
	if len(doubts) == 0 {
		return
	}
	surest := quantile(doubts, min(max(0.3, 4/float64(len(doubts))), 1))
	for round := range rounds {
		var clues, entries []float64 // how much each glyph counts towards each group
		for i, g := range glyphs {
			clue, entry := g.Kind.Of(scene.Clue)*math.Exp(leads[i]), g.Kind.Of(scene.Written, scene.Typed)
			share := clue / (clue + entry + g.Kind.Of(scene.Note) + 1e-6)
			if round == 0 && entry > surest {
				share = 0
			}
			clues, entries = append(clues, g.Kind.Something()*share*share), append(entries, g.Kind.Something()*math.Pow(entry/(clue+entry+1e-6), 4))
		}
		clear(leads)
		for trait := range least {
			asClue, clueCount := spreadOf(traits, trait, clues, least[trait])
			asEntry, entryCount := spreadOf(traits, trait, entries, 1.5*least[trait])
			if min(clueCount, entryCount) < several {
				return
			}
			for i := range leads {
				leads[i] += trust * (asClue(traits[i][trait]) - asEntry(traits[i][trait]))
			}
		}
	}
	for i, g := range glyphs {
		g.weigh(func(kind scene.Guess) float64 {
			if kind.Value == scene.Clue {
				return math.Exp(min(max(leads[i], -mostLead), mostLead))
			}
			return 1
		})
	}
}

// spreadOf returns the logarithm of how likely each value of a trait is in a weighted group, and the group's size. Its tails are heavy.
func spreadOf(traits [][]float64, trait int, weights []float64, least float64) (func(float64) float64, float64) {
	total, mean, deviation := 1e-9, 0.0, 0.0
	for i, weight := range weights {
		total, mean = total+weight, mean+weight*traits[i][trait]
	}
	mean /= total
	for i, weight := range weights {
		deviation += weight * math.Abs(traits[i][trait]-mean) / total
	}
	scale := math.Hypot(1.1*deviation, least)
	return func(value float64) float64 {
		off := (value - mean) / scale
		return -math.Log(scale) - 2.5*math.Log1p(off*off/4)
	}, total
}

// findTracedClues takes an entry for a clue if the print's ink lies under that of a coloured pen.
func (s *Survey) findTracedClues(glyphs []glyph) {
	const several, coloured, mixed = 5, 0.3, 0.7
	tintOf := func(i ink) float64 { return slices.Max(i.hue[:]) - slices.Min(i.hue[:]) }
	tints, depths := map[string][]float64{}, map[string][]float64{}
	for _, g := range glyphs {
		kind, own := g.Kind.Best(), s.inkOf(g.Spot.Spot)
		tints[kind], depths[kind] = append(tints[kind], tintOf(own)), append(depths[kind], own.depth)
	}
	if min(len(tints[scene.Clue]), len(tints[scene.Written])) < several {
		return
	}
	printed, pen, dark := quantile(tints[scene.Clue], 0.5), quantile(tints[scene.Written], 0.1), quantile(depths[scene.Clue], 0.2)
	if pen-printed <= coloured {
		return
	}
	isMixed := func(box scene.Spot) bool {
		own := s.inkOf(box)
		return tintOf(own) < printed+mixed*(pen-printed) && own.depth > dark
	}
	for _, g := range glyphs {
		// A glyph's own box may take in a line of the board, so the cell's middle must agree.
		middle := scene.Spot{Centre: g.Cell().Centre(), Width: 0.4, Height: 0.55}
		if g.Kind.Best() == scene.Written && isMixed(g.Spot.Spot) && isMixed(middle) {
			g.Kind = scene.Rank(map[string]float64{scene.Clue: 0.9, scene.Written: 0.1})
		}
	}
}

// findNotes takes small text at the side of a cell for a note, on a board with entries and with large clues.
// Small print stands only in cages, split cells and circles.
func (s *Survey) findNotes() {
	const many, small, aside = 8, 0.75, 0.18
	var heights []float64
	for _, spot := range s.Spots {
		if s.Lattice.Cells.At(spot.Cell()) && spot.Kind.Of(scene.Clue) > 0.9 && spot.Height > 0.4 {
			heights = append(heights, spot.Height)
		}
	}
	if len(heights) < many {
		return
	}
	usual := quantile(heights, 0.5)
	for i, spot := range s.Spots {
		c, at := spot.Cell().Add(s.origin.Row, s.origin.Col), spot.Offset()
		if !s.Lattice.Cells.At(spot.Cell()) || spot.Height > small*usual || math.Hypot(at.X-0.5, at.Y-0.5) < aside {
			continue
		}
		corner := scene.Spot{Centre: spot.Centre.Add(0.5, 0.5)}.Cell().Add(s.origin.Row, s.origin.Col)
		free := s.chances(c, "cell", scene.Caged)[0] * s.chances(c, "cell", scene.Slash)[0] * s.chances(corner, "point", scene.Medal)[0]
		weights := map[string]float64{}
		for _, g := range spot.Kind {
			weights[g.Value] = g.Chance
		}
		weights[scene.Note] += free * weights[scene.Clue]
		weights[scene.Clue] *= 1 - free
		s.Spots[i].Kind = scene.Rank(weights)
	}
}

// discountScribbles doubts text in a cell that is shaded or has a figure drawn in it, on a board with several such cells,
// unless it reads well as a number. Strokes to and fro look like text.
func (s *Survey) discountScribbles() {
	const several = 3
	values := network.Heads()[slices.IndexFunc(network.Heads(), func(h network.Head) bool { return h.Family == string(scene.Scribble) })].Values
	scribbled, company := map[puzzle.Cell]float64{}, 0.0
	for _, c := range s.Lattice.Members() {
		for value, chance := range s.chances(c.Add(s.origin.Row, s.origin.Col), "cell", scene.Scribble) {
			if values[value] == scene.Shading || values[value] == scene.Figure {
				scribbled[c] += chance
			}
		}
		company += sureness(scribbled[c])
	}
	for i, spot := range s.Spots {
		if company < several || spot.Crop == nil || scribbled[spot.Cell()] < 0.5 {
			continue
		}
		share := max(1-scribbled[spot.Cell()], 0.02)
		if _, err := strconv.Atoi(spot.Opinion.Text.Best()); err == nil {
			share = max(share, math.Pow(spot.Opinion.Text[0].Chance, 8))
		}
		weights := map[string]float64{scene.Nothing: 1 - share}
		for _, g := range spot.Kind {
			weights[g.Value] += share * g.Chance
		}
		s.Spots[i].Kind = scene.Rank(weights)
	}
}
