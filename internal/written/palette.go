package written

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// Palette is the marks that an answer is made of.
type Palette struct {
	Symbols []string      `json:"symbols,omitempty"` // numbers or letters, in order
	Open    []puzzle.Cell `json:"open,omitempty"`    // the cells that take them
	Figures []string      `json:"figures,omitempty"` // the other tokens
	Lines   string        `json:"lines,omitempty"`   // through "cells", or along "edges"
	Borders bool          `json:"borders,omitempty"`
	Bridges bool          `json:"bridges,omitempty"`
}

// PaletteOf returns what a solver may write on a puzzle. Spec is the one that p was parsed from.
func PaletteOf(p puzzle.Puzzle, spec puzzle.Spec) Palette {
	f := formOf(p, spec)
	palette := Palette{
		Symbols: slices.Compact(slices.SortedFunc(maps.Values(f.symbols), func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })),
		Open:    append(f.open.Where(func(open bool) bool { return open }), f.split...),
		Borders: f.blank.Regions.Rows > 0,
		Bridges: f.islands.Rows > 0,
	}
	for _, figure := range f.figures {
		if !slices.Contains(palette.Symbols, figure.token) {
			palette.Figures = append(palette.Figures, figure.token)
		}
	}
	if f.linesOnEdges() {
		palette.Lines = "edges"
	} else if f.blank.Lines.Rows > 0 {
		palette.Lines = "cells"
	}
	return palette
}
