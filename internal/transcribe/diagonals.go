package transcribe

import (
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// Diagonals reads the two long diagonals of a square board, drawn or shaded, as the variant of that name.
func (t *Transcript) Diagonals() {
	n := t.Scene.Rows
	falling := func(i int) scene.Site { return scene.Corner(puzzle.Cell{Row: i, Col: i}) }
	rising := func(i int) scene.Site { return scene.Corner(puzzle.Cell{Row: i, Col: n - i}) }
	var drawn [2]float64
	for i := 1; i < n; i++ {
		drawn[0] += t.Scene.At(falling(i), scene.FallingLink).Something() / float64(n-1)
		drawn[1] += t.Scene.At(rising(i), scene.RisingLink).Something() / float64(n-1)
	}
	var grey, counts [2]float64 // off the diagonals, and on them
	for c := range t.Cells {
		on := 0
		if c.Row == c.Col || c.Row+c.Col == n-1 {
			on = 1
		}
		grey[on], counts[on] = grey[on]+t.Scene.At(scene.In(c), scene.Shade).Of(scene.Grey), counts[on]+1
	}
	// Boxes that are shaded like a chessboard cover the diagonals too, but much else besides.
	shaded := grey[1] > 0.7*counts[1] && grey[0] < 0.1*counts[0] && !t.Has("even-odd") && !t.Has("extra-regions") && !t.Has("clone")
	if !shaded && min(drawn[0], drawn[1]) < 0.5 && !t.Has("diagonal") {
		return
	}
	t.Shows("diagonal")
	for i := range n {
		t.Claim(scene.In(puzzle.Cell{Row: i, Col: i}), scene.Slash)
		t.Claim(scene.In(puzzle.Cell{Row: i, Col: n - 1 - i}), scene.Slash)
		// Where the diagonals are not drawn, a line along one is something else.
		if min(drawn[0], drawn[1]) > 0.25 {
			t.Claim(falling(i), scene.FallingLink)
			t.Claim(rising(i), scene.RisingLink)
		}
	}
}
