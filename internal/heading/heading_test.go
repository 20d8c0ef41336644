package heading

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
)

// summarize writes a heading as "genre +variant optimize", "?Unknown Name", or "-" for none.
func summarize(line string) string {
	h, ok := ReadLine(line)
	if !ok {
		return "-"
	}
	var parts []string
	if h.Genre != nil {
		parts = append(parts, h.Genre.Name)
	}
	for _, v := range h.Variants {
		parts = append(parts, "+"+v)
	}
	if h.Optimize {
		parts = append(parts, "optimize")
	}
	if h.Unknown != "" {
		parts = append(parts, "?"+h.Unknown)
	}
	return strings.Join(parts, " ")
}

func TestReadLine(t *testing.T) {
	for want, lines := range map[string][]string{
		"tapa": {
			"Tapa", "TAPA", "T A P A", "Tapa 2 - 30 points", "7. Tapa (Shading)", "B3 Tapa [45 pts]", "Tapa2", "Tapa III", "Tapa X points",
			"Giant Tapa ★★★", "Tapa: 4 puzzles, 10 points each", "Tapa – Maria Keller", "Tapa (J. Keller)", "Tapa by Owl Press", "Spring Open 2031 | Tapa",
			"Tapa (Author: Maria Keller)", "Tapa: Shade some cells so that they form one wall.", "Rules of Tapa", "Tapa example", "The Tapa", "Tapa A", "Tapa: Put a number from 1 to 8 in each cell",
			"Winter Lights – Tapa", "Tapa (MII – Invented by Maria Keller)", "Tapa (MIl)", "Tapa 3 + 5 + 9 points", "Tapa (10×10)",
			"Tapa by Maria Miller (Theme: Double Vision)",
		},
		"cave": {"Puzzle 3: Corral by A. Name", "Cave (Corral)", "Cave / Bag", "Cave (a.k.a. Corral)"},
		"sudoku": {
			"Easy Sudoku, Volume 1, Book 2", "sudoku", "Su Doku No. 4,512", "Daily Sudoku: Tue 3-Mar-2031", "Sud0ku", "5udoku", "Sudoko",
			"Mini Sudoku 6x6", "Sudoku (Irregular)", "Jigsaw Sudoku #12", "Today's Sudoku", "Sudoku of the Day", "Sudoku très facile",
			"Sudoku 数独", "Sudoku #4 © 2031 Kakuro Corner", "16 x 16 Sudoku", "Sudoku X points", "Hard Sudoku Puzzles by Owl Books, Volume 9",
		},
		"slitherlink":            {"Slither Link", "S1itherlink", "Slitherlnk", "Sliterlink 4", "Fenees", "Loop the Loop"},
		"star-battle":            {"Star Battle (2 stars)", "Star Batle", "StarBattle 2★", "Two Not Touch", "6 Star Battle (Object Placement)"},
		"nanro":                  {"Nanro (Regions)"},
		"mastermind":             {"Masterrnind", "MASTERMlND", "Ｍａｓｔｅｒｍｉｎｄ"},
		"yajilin":                {"Yajlin", "Yajilin (Evergreens) 25 points"},
		"icebarn":                {"Basic Icebarn", "lcebarn", "Icebam"},
		"liar-loop":              {"2 Liar Loop (Classics)"},
		"maxi-loop":              {"Maxi Loop", "Mini Maxi Loop"},
		"jigsaw-loop":            {"12 Jigsaw Loop (Casual)"},
		"snake":                  {"Snake (Snake)"},
		"snake +regions":         {"11 Snake (Regions) (Snake)"},
		"snake +first-seen":      {"Snake (First Seen) (Snake)"},
		"snake +clone":           {"3-4 Snake (Clone)"},
		"doppelblock +killer":    {"5 Doppelblock (Killer)", "Killer Doppelblock", "Doppelblock - Killer", "Doppelblock (Kiler"},
		"choco-banana +even-odd": {"Choco Banana (Even/Odd)", "Choco Banana {Odd-Even}"},
		"nanro +non-consecutive": {"Nanro (Nonconsecutive)"},
		"sudoku +killer +thermo": {"Thermo Killer Sudoku", "Sudoku (Killer, Thermo)"},
		"sudoku +xv":             {"Sudoku XV"},
		"sudoku +x-sums":         {"X-Sums Sudoku", "Sudoku X-Sums"},
		"+world-tour":            {"World Tour 1 (21 points)", "World Tour 1 (21 polot*", "World Tour 2 (50 potet=)", "Variant 1: World Tour"},
		"+drive-thru":            {"Challenge 3 (Drive-Thru) (32 points)", "Challenge 3 (Drive: Thru)"},
		"optimize":               {"Optimization: Make the snake as long as you can.", "Optimisation:", "0ptimizatlon: Minimize the turns"},
		"tapa optimize":          {"Tapa Optimizer", "Tapa (Optimisation)", "Optimizer - Tapa"},

		"masyu":       {"Masyu", "4 Masyu: 3 puzzles, 5 points each", "Easy Masyu (Loops)"},
		"easy-as-abc": {"Easy as ABC", "ABC End View 2"},
		"nonogram":    {"Paint by Numbers 3", "Griddlers"},
		"sudoku +diagonal": {"Diagonal Sudoku", "Hard Diagonal Sudoku 9x9", "Diagonal - Sudoku", "Sudoku - Diagonal", "Sudoku: Diagonal rules apply as well.",
			"Sudoku X", "Sudoku X 12", "X-Sudoku"},

		"?Shakashaka":                     {"Shakashaka", "4 Shakashaka: 3 puzzles, 5 points each", "Easy Shakashaka (Shading)"},
		"?Coral":                          {"Coral 2"},
		"?Pentominoes":                    {"Pentominoes"},
		"?Thermometers":                   {"Thermometers (20 points)"},
		"?Spy Sudoku":                     {"Spy Sudoku"},
		"?M-A-Z-E":                        {"4 M-A-Z-E"},
		"?Hungarian Doppelblock":          {"Hungarian Doppelblock 4 points"},
		"?Slitherlink (Sheep and Wolves)": {"Slitherlink (Sheep and Wolves)"},
		"?Sheep and Wolves Slitherlink":   {"Sheep and Wolves Slitherlink"},
		"?Sudoku with Sandwiches":         {"Sudoku with Sandwiches"},
		"?Sudoku Sandwich":                {"Sudoku - Sandwich", "Sudoku: Sandwich rules apply as well."},
		"?Little Killer Sudoku":           {"Little Killer Sudoku"},
		"?Skyscrapers Sudoku":             {"Skyscrapers Sudoku"},
		"?Sudoku (Battleships)":           {"Sudoku (Battleships)"},
		"?Tapa-Like Loop":                 {"Tapa-Like Loop"},
		"?Irregular Tapa":                 {"Irregular Tapa"},
		"?Moonlit Tapa":                   {"Moonlit Tapa"},
		"?Tapa Moonlit":                   {"Tapa: Moonlit"},
		"?Tapa (Moonlit Garden)":          {"Tapa (Moonlit Garden)"},
		"?Tapa (Loop)":                    {"Tapa (Loop)"},

		"-": {
			"", "Example", "Basic 2 (22 points)", "Page 3 of 12", "30 points", "Regions", "(Classics)", "Round 2: Optimal Logic",
			"Standard Sudoku rules apply.", "In Tapa puzzles, the wall is connected", "snake.", "Slitherlink.", "of the Snake",
			"The snake cannot touch itself", "Slitherlink, except that some clues lie", "Fill in the grid", "Draw a snake", "and 2 for 2 bridges)",
			"the cave stays connected", "THE SNAKE MUST NOT TOUCH ITSELF", "Optimization is hard work",
			"National Sudoku Championship 2031", "www.sudoku.com", "© 2031 Sudoku Corner", "Tapa, Cave, Snake", "Tapa and Cave", "1 Tapa 2 Masyu",
			"Tape", "Cafe", "Have", "Snack", "Big", "Powers", "Flowers", "Falling", "Miller", "Close", "Nitro", strings.Repeat("Tapa ", 60),
		},
	} {
		for _, line := range lines {
			if got := summarize(line); got != want {
				t.Errorf("%q is read as %q, not %q", line, got, want)
			}
		}
	}
}

func TestEveryNameInTheTableIsAHeading(t *testing.T) {
	for _, g := range genre.All() {
		for _, name := range append([]string{g.Title, strings.ToUpper(g.Title)}, g.Aliases...) {
			if line := "12. " + name + " (40 points)"; summarize(line) != g.Name {
				t.Errorf("%q is read as %q", line, summarize(line))
			}
		}
		for _, name := range g.Variants {
			v, _ := genre.FindVariant(name)
			for _, line := range []string{g.Title + " (" + v.Title + ")", v.Title + " " + g.Title} {
				if got := summarize(line); got != g.Name+" +"+name {
					t.Errorf("%q is read as %q", line, got)
				}
			}
		}
	}
	for _, name := range genre.Declined() {
		if got := summarize(name); got != "?"+name {
			t.Errorf("%q is read as %q", name, got)
		}
	}
}

func FuzzReadLine(f *testing.F) {
	for _, seed := range []string{"5 Doppelblock (Killer)", ")) Tapa (( by: -", "Optimization:", "Author: \xff’", "Masyu – 3rd"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		h, ok := ReadLine(line)
		solvable := h.Genre != nil || len(h.Variants) > 0 || h.Optimize
		if ok != (solvable || h.Unknown != "") || solvable && h.Unknown != "" || !slices.IsSorted(h.Variants) {
			t.Errorf("%q is read as %+v, %v", line, h, ok)
		}
	})
}

func BenchmarkReadLine(b *testing.B) {
	for b.Loop() {
		ReadLine("5 Doppelblock (Killer) 30 points")
		ReadLine("Blacken two cells in every row and column, and write a number in each of the others")
	}
}
