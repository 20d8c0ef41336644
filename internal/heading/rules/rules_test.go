package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/heading/rules"
)

func find(t *testing.T, name string) *genre.Genre {
	t.Helper()
	g, err := genre.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestRulesNameTheirGenre(t *testing.T) {
	for text, want := range map[string]string{
		"Standard Star Battle rules apply.":                  "star-battle",
		"Follow the rules of Kakuro.":                        "kakuro",
		"Es gelten die üblichen Sudoku-Regeln.":              "sudoku",
		"Les règles du Démineur s'appliquent.":               "minesweeper",
		"Se aplican las reglas de Rascacielos.":              "skyscrapers",
		"Valgono le regole classiche della Battaglia navale": "battleships",
		"De gewone sudokuregels gelden.":                     "sudoku",
	} {
		if got := rules.Read(text).Named; got == nil || got.Name != want {
			t.Errorf("%q names %v, want %s", text, got, want)
		}
	}
	if got := rules.Read("This is a cousin of Masyu. Its rules follow.").Named; got != nil {
		t.Errorf("a mention names %s", got.Name)
	}
}

func TestRulesDescribeTheirGenre(t *testing.T) {
	for text, want := range map[string]string{
		"Blacken a tetromino in every room.":                                       "lits",
		"Each number tells how many of the cells around it hide a mine.":           "minesweeper",
		"Tragen Sie Sterne so ein, dass in jeder Zeile zwei stehen.":               "star-battle",
		"Reliez les îles par des ponts.":                                           "hashi",
		"Divide la cuadrícula en rectángulos con un número cada uno.":              "shikaku",
		"Metti una tenda accanto a ogni albero.":                                   "tents",
		"Teken een lus. Elk cijfer telt de zijden van zijn vakje die meedoen.":     "slitherlink",
		"Write 1 to 9 in every row, every column and every 3×3 box, once in each.": "sudoku",
	} {
		if got := rules.Read(text).Described; len(got) != 1 || got[0].Name != want {
			t.Errorf("%q describes %d genres (%v), want just %s", text, len(got), got, want)
		}
	}
}

func TestRulesStateCountsAndVariants(t *testing.T) {
	for text, want := range map[string]rules.Rules{
		"Put two stars in each row. No two stars touch.":                     {Stars: 2},
		"Every row and region holds exactly 3 stars.":                        {Stars: 3},
		"Put stars in the rows as shown. Two stars never touch.":             {},
		"Put one star in each row, or two stars in each row of a large one.": {},
		"Coloca tres estrellas en cada fila.":                                {Stars: 3},
		"Locate the 12 mines.":                                               {Mines: 12},
		"A 3 means that 3 mines touch its cell.":                             {},
		"Write the letters A to D once in each row.":                         {Letters: "ABCD"},
		"Trage A, B und C ein.":                                              {Letters: "ABC"},
		"Variant: Anti-Knight":                                               {Variants: []string{"anti-knight"}},
		"Gleiche Ziffern dürfen keinen Rösselsprung entfernt sein.":          {Variants: []string{"anti-knight"}},
		"Each of the two main diagonals holds every digit too.":              {Variants: []string{"diagonal"}},
		"The same digit cannot touch itself diagonally.":                     {Variants: []string{"anti-king"}},
		"Stars do not touch, not even diagonally.":                           {},
		"Neighbouring cells never hold consecutive digits.":                  {Variants: []string{"non-consecutive"}},
		"Neighbours with no dot between them are not consecutive.":           {},
		"Optimization: make the snake long.":                                 {Optimize: true},
	} {
		got := rules.Read(text)
		if got.Stars != want.Stars || got.Mines != want.Mines || got.Letters != want.Letters || got.Optimize != want.Optimize || !slices.Equal(got.Variants, want.Variants) {
			t.Errorf("%q gives %d stars, %d mines, %q, %v and optimize %t", text, got.Stars, got.Mines, got.Letters, got.Variants, got.Optimize)
		}
	}
}

func TestAnAddedRuleIsQuoted(t *testing.T) {
	for _, c := range []struct{ genre, before, added string }{
		{"sudoku", "Standard Sudoku rules apply. ", "The four corners must hold the same digit."},
		{"sudoku", "Fill in the grid. ", "Grey cells hold prime numbers."},
		{"sudoku", "", "Cells that share an edge never add up to 7."},
		{"sudoku", "", "Variant: Fortress"},
		{"sudoku", "", "Sudoku rules apply, except that one row may repeat a digit."},
		{"slitherlink", "Draw a loop. ", "One clue in each row is false."},
		{"slitherlink", "Draw a loop. ", "The grid wraps around at its edges."},
		{"slitherlink", "", "In addition, the loop must touch every corner of the grid."},
		{"star-battle", "", "In addition, every star must lie beside the frame."},
		{"tapa", "", "Zusätzlich muss jede Zeile gleich viele schwarze Felder haben."},
		{"skyscrapers", "", "De plus, chaque ligne commence par un chiffre impair."},
		{"masyu", "", "Además, el bucle debe pasar por todas las casillas."},
		{"hitori", "", "Inoltre, le caselle agli angoli devono restare bianche."},
		{"kakuro", "", "Bovendien mag geen cijfer twee keer in een rij staan."},
		{"tapa", "", "Optimization: Minimize the number of shaded cells."},
		{"snake", "", "Optimization: Maximize the number of turns."},
		{"sudoku", "", "Optimization: Maximize the top row."},
	} {
		if got := rules.Read(c.before+c.added).Added(find(t, c.genre), nil); got != c.added {
			t.Errorf("%s: %q gives %q", c.genre, c.added, got)
		}
	}
}

func TestOtherWordsForTheSameRulesAddNothing(t *testing.T) {
	for kind, text := range map[string]string{
		"sudoku killer": "Apply classic Sudoku rules. Additionally, the digits inside every cage must total the value in its upper left.",
		"sudoku thermo": "Normal Sudoku rules apply. Digits must increase away from the bulb.",
		"futoshiki":     "Es gelten die Futoshiki-Regeln. Jede Zahl darf in jeder Zeile und Spalte nur einmal stehen.",
		"sudoku":        "Standard Sudoku rules apply. Each row, column and box must contain the digits 1 to 9. So does a diagonal, if marked. You never need to guess.\nAnswer key: the sum of the diagonal.",
		"star-battle":   "Star Battle rules apply. Each row, column and region must contain exactly two stars. Additionally, no two stars may touch, even at a corner.",
		"doppelblock":   "A clue is the sum of the digits between the two black cells.",
		"masyu":         "Masyu rules apply. The loop need not visit every cell.",
		"tapa":          "Optimization: Shade as many cells as you can.",
	} {
		names := strings.Fields(kind)
		if got := rules.Read(text).Added(find(t, names[0]), names[1:]); got != "" {
			t.Errorf("%s: %q is taken for an added rule", kind, got)
		}
	}
}

// A reprint may carry our own rules, and must be solved again.
func TestOurOwnRulesAddNothingAndImplyNoVariant(t *testing.T) {
	for _, g := range genre.All() {
		text := g.Rules
		if g.Optimizer != "" {
			text += "\nOptimization: " + g.Optimizer
		}
		for _, name := range append([]string{""}, g.Variants...) {
			v, _ := genre.FindVariant(name)
			variants, read := strings.Fields(name), rules.Read(text+"\n"+v.Rules)
			if added := read.Added(g, variants); added != "" {
				t.Errorf("%s %s: %q is taken for an added rule", g.Name, name, added)
			}
			if i := slices.IndexFunc(read.Variants, func(stated string) bool { return stated != name && g.Takes([]string{stated}) }); i >= 0 {
				t.Errorf("%s %s: its rules are taken for %s", g.Name, name, read.Variants[i])
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Variant: Anti-Knight\nOptimization: Maximize 2 stars in a row, A to C. Sudoku rules apply.")
	f.Fuzz(func(t *testing.T, text string) {
		read := rules.Read(text)
		if added := read.Added(find(t, "sudoku"), nil); !strings.Contains(text, added) || read.Stars < 0 || read.Mines < 0 {
			t.Errorf("%q gives %q, %d stars and %d mines", text, added, read.Stars, read.Mines)
		}
	})
}
