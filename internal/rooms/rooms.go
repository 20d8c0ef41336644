// Package rooms tidies the labels of Heyawake's rooms, for its parser and its link.
package rooms

import (
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

// Relabel gives each piece of a room without a number its own label. Large boards do use a label twice,
// and without a number it makes no difference whether such pieces are one room or several.
func Relabel(labels, clues puzzle.Grid[string]) []string {
	kept := map[string]bool{puzzle.OffBoard: true}
	for c, token := range clues.All() {
		if token != puzzle.Empty {
			kept[labels.At(c)] = true
		}
	}
	relabelled, n := labels.Clone(), 0
	for _, piece := range labels.Areas(func(label string) bool { return !kept[label] }, func(a, b puzzle.Cell) bool { return labels.At(a) == labels.At(b) }) {
		for n++; kept[strconv.Itoa(n)]; {
			n++
		}
		for _, c := range piece {
			relabelled.Set(c, strconv.Itoa(n))
		}
	}
	return puzzle.FormatGrid(relabelled)
}
