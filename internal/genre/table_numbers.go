package genre

import (
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

var numberGenres = []*Genre{
	define(Genre{
		Name: "sudoku", Title: "Sudoku", Aliases: []string{"Number Place", "Classic Sudoku", "Irregular Sudoku", "Jigsaw Sudoku"},
		Variants: []string{
			"clone", "even-odd", "extra-regions", "inequality", "killer", "non-consecutive",
			"palindrome", "quadruples", "thermo", "tight-fit", "x-sums", "xv",
		},
	}, parse.Sudoku, solve.Sudoku),
	define(Genre{
		Name: "skyscrapers", Title: "Skyscrapers", Aliases: []string{"Skyscraper", "Towers", "Wolkenkratzer"},
		Optimizer: "The clues that are missing from the empty circles add up to as much as possible.",
	}, parse.Skyscrapers, solve.Skyscrapers),
	define(Genre{
		Name: "doppelblock", Title: "Doppelblock", Aliases: []string{"Double Block", "Smashed Sums"},
		Variants: []string{"killer"},
	}, parse.Doppelblock, solve.Doppelblock),
	define(Genre{
		Name: "magnets", Title: "Magnets", Aliases: []string{"Magnete"},
		Optimizer: "As many cells as possible hold a plus or a minus.",
	}, parse.Magnets, solve.Magnets),
	define(Genre{
		Name: "mastermind", Title: "Mastermind", Aliases: []string{"Bulls and Cows"},
		Variants:  []string{"xv"},
		Optimizer: "The answer, read as one number, is as large as possible.",
	}, parse.Mastermind, solve.Mastermind),
}
