package transcribe

import (
	"fmt"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// GivenLetters reads the letters in cells. A round O may be seen as a circle.
func (t *Transcript) GivenLetters() {
	t.Entries(Letters(Capitals))
	for c := range t.Cells {
		if t.Likely(c, scene.Shape) == scene.WhiteCircle && (!t.HasText(c) || t.Grid.At(c) == "O") && t.Circle(c) == "o" {
			t.Grid.Set(c, "O")
		}
	}
}

// BesideBoard brings a place near the board to where a message can name it by a row or column.
func (t *Transcript) BesideBoard(c puzzle.Cell) puzzle.Cell {
	if c.Col < 0 || c.Col >= t.Scene.Cols {
		return puzzle.Cell{Row: min(max(c.Row, 0), t.Scene.Rows-1), Col: min(max(c.Col, -1), t.Scene.Cols)}
	}
	return puzzle.Cell{Row: min(max(c.Row, -1), t.Scene.Rows), Col: c.Col}
}

// Words takes the word list from the user, or else from beside the board.
func (t *Transcript) Words() {
	const leastSure = 0.85 // of all a word's readings together
	t.ClaimAll(AllOutside)
	if t.Spec.Words = t.Given.Words; len(t.Spec.Words) > 0 {
		return
	}
	if len(t.Problems) == 0 && (t.Unexplained() == 0 || t.Has("tight-fit")) { // A variant's marks are claimed later.
		for i, word := range t.Beside.WordList() {
			var options []Option
			total, at := 0.0, t.BesideBoard(word.At)
			for _, g := range word.Guesses {
				options, total = append(options, OptionOf(g.Text, g.Confidence)), total+g.Confidence
			}
			if total < leastSure {
				t.Problem(at, "could not read the word %s; pass --words", t.Place(at))
			}
			if len(options) > 0 {
				t.Spec.Words = append(t.Spec.Words, t.Choose(Key{at, fmt.Sprint("word ", i+1)}, options...))
			}
		}
	}
	if len(t.Spec.Words) == 0 {
		t.Gap = &Gap{Field: "words"}
	}
}
