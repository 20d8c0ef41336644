package drawing

import (
	"slices"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

func TestAmendmentsDrawOnlyWhatChanged(t *testing.T) {
	empty := []string{". . . .", ". . . .", ". . . .", ". . . ."}
	sudoku := func(first string) puzzle.Spec {
		return puzzle.Spec{Genre: "sudoku", Grid: append([]string{first}, empty[1:]...)}
	}
	plain := puzzle.Spec{Genre: "sudoku", Variants: []string{"thermo"}, Grid: empty, Thermometers: [][]puzzle.Cell{{{Row: 3}, {Row: 3, Col: 1}}}}
	more := plain
	more.Thermometers = append(slices.Clone(plain.Thermometers), []puzzle.Cell{{Col: 1}, {Col: 2}})
	for name, c := range map[string]struct {
		printed, corrected puzzle.Spec
		label              string
		drawn              bool
	}{
		"nothing":              {sudoku(". 1 . ."), sudoku(". 1 . ."), "", false},
		"another digit":        {sudoku(". 1 . ."), sudoku(". 2 . ."), "2", true},
		"a digit more":         {sudoku(". . . ."), sudoku(". 3 . ."), "3", false},
		"a digit less":         {sudoku(". 1 . ."), sudoku(". . . ."), "", true},
		"a thermometer more":   {plain, more, "", true},
		"a thermometer fewer":  {more, plain, "", true},
		"a malformed original": {sudoku(". 7 . ."), sudoku(". 1 . ."), "1", true},
	} {
		label, drawn := "", false
		for _, shape := range Amendments(&c.printed, &c.corrected) {
			label, drawn = label+shape.Text, drawn || shape.Kind != puzzle.Label
			for _, p := range shape.Points {
				if p.Y > 1 || p.X < 1 || p.X > 3 {
					t.Errorf("%s: %v is away from the change", name, shape)
				}
			}
		}
		if label != c.label || drawn != c.drawn {
			t.Errorf("%s: the label is %q, and a line is drawn: %v", name, label, drawn)
		}
	}
}
