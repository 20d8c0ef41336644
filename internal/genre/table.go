package genre

import (
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

// table has a row for each genre, in the order of their names.
var table = []*Genre{
	define(Genre{
		Name: "balance-loop", Title: "Balance Loop", Aliases: []string{"Balanced Loop"},
		Optimizer: "The numbers that the blank circles would hold add up to as much as possible.",
	}, transcribe.BalanceLoop, parse.BalanceLoop, solve.BalanceLoop),
	define(Genre{
		Name: "battleships", Title: "Battleships", Aliases: []string{"Battleship", "Bimaru", "Solitaire Battleships", "Yubotu"},
		Optimizer: "As many ships as possible are horizontal. A ship of one cell counts as neither horizontal nor vertical.",
	}, transcribe.Battleships, parse.Battleships, solve.Battleships),
	define(Genre{
		Name: "castle-wall", Title: "Castle Wall", Aliases: []string{"Castle Walls"},
		Optimizer: "The loop passes as few cells as possible.",
	}, transcribe.CastleWall, parse.CastleWall, solve.CastleWall),
	define(Genre{
		Name: "cave", Title: "Cave", Aliases: []string{"Corral", "Bag"}, Variants: []string{"quadruples"},
	}, transcribe.Cave, parse.Cave, solve.Cave),
	define(Genre{
		Name: "choco-banana", Title: "Choco Banana", Aliases: []string{"cbanana"}, Variants: []string{"even-odd"},
	}, transcribe.ChocoBanana, parse.ChocoBanana, solve.ChocoBanana),
	define(Genre{
		Name: "criss-cross", Title: "Criss Cross", Aliases: []string{"Kriss Kross", "Fill-In", "Word Fit"},
	}, transcribe.CrissCross, parse.CrissCross, solve.CrissCross),
	define(Genre{
		Name: "doppelblock", Title: "Doppelblock", Aliases: []string{"Double Block", "Smashed Sums"},
		Variants: []string{"killer"},
	}, transcribe.Doppelblock, parse.Doppelblock, solve.Doppelblock),
	define(Genre{
		Name: "fillomino", Title: "Fillomino", Aliases: []string{"Polyominous", "Allied Occupation", "Filling"},
		Variants:  []string{"x-sums"},
		Optimizer: "As many regions as possible are rectangles. Squares and single cells count.",
	}, transcribe.Fillomino, parse.Fillomino, solve.Fillomino),
	define(Genre{
		Name: "five-cells", Title: "Five Cells", Aliases: []string{"Faibuseruzu", "Solomon's Keep"},
	}, transcribe.FiveCells, parse.FiveCells, solve.FiveCells),
	define(Genre{Name: "geradeweg", Title: "Geradeweg", Aliases: []string{"Straight Loop"}}, transcribe.Geradeweg, parse.Geradeweg, solve.Geradeweg),
	define(Genre{
		Name: "icebarn", Title: "Icebarn", Aliases: []string{"Ice Barn", "Eisbahn", "Aisuban"},
		Variants: []string{"world-tour", "drive-thru", "black-ice"},
	}, transcribe.Icebarn, parse.Icebarn, solve.Icebarn),
	define(Genre{
		Name: "jigsaw-loop", Title: "Jigsaw Loop",
	}, transcribe.JigsawLoop, parse.JigsawLoop, solve.JigsawLoop),
	define(Genre{Name: "liar-loop", Title: "Liar Loop"}, transcribe.RegionNumbers, parse.LiarLoop, solve.LiarLoop),
	define(Genre{
		Name: "magnets", Title: "Magnets", Aliases: []string{"Magnete"},
		Optimizer: "As many cells as possible hold a plus or a minus.",
	}, transcribe.Magnets, parse.Magnets, solve.Magnets),
	define(Genre{
		Name: "mastermind", Title: "Mastermind", Aliases: []string{"Bulls and Cows"},
		Variants:  []string{"xv"},
		Optimizer: "The answer, read as one number, is as large as possible.",
	}, transcribe.Mastermind, parse.Mastermind, solve.Mastermind),
	define(Genre{Name: "maxi-loop", Title: "Maxi Loop", Variants: []string{"extra-regions"}}, transcribe.RegionNumbers, parse.MaxiLoop, solve.MaxiLoop),
	define(Genre{
		Name: "meandering-words", Title: "Meandering Words", Variants: []string{"tight-fit"},
	}, transcribe.MeanderingWords, parse.MeanderingWords, solve.MeanderingWords),
	define(Genre{
		Name: "nanro", Title: "Nanro", Variants: []string{"non-consecutive"},
	}, transcribe.Nanro, parse.Nanro, solve.Nanro),
	define(Genre{
		Name: "pentominous", Title: "Pentominous", Variants: []string{"thermo"},
	}, transcribe.Pentominous, parse.Pentominous, solve.Pentominous),
	define(Genre{
		Name: "pentopia", Title: "Pentopia",
		Optimizer: "The arrows pass over as few unshaded cells as possible before they reach a shaded one, added up over all arrows.",
	}, transcribe.Pentopia, parse.Pentopia, solve.Pentopia),
	define(Genre{Name: "regional-loop", Title: "Regional Loop"}, transcribe.RegionalLoop, parse.RegionalLoop, solve.RegionalLoop),
	define(Genre{
		Name: "scrabble", Title: "Scrabble", Aliases: []string{"Crossword Reconstruction"},
	}, transcribe.Scrabble, parse.Scrabble, solve.Scrabble),
	define(Genre{
		Name: "skyscrapers", Title: "Skyscrapers", Aliases: []string{"Skyscraper", "Towers", "Wolkenkratzer"},
		Optimizer: "The clues that are missing from the empty circles add up to as much as possible.",
	}, transcribe.Skyscrapers, parse.Skyscrapers, solve.Skyscrapers),
	define(Genre{
		Name: "slitherlink", Title: "Slitherlink", Aliases: []string{"Fences", "Loopy", "Rundweg", "Loop the Loop"},
		Optimizer: "As few as possible of the cells without a clue have the loop on exactly three sides.",
	}, transcribe.Slitherlink, parse.Slitherlink, solve.Slitherlink),
	define(Genre{
		Name: "snake", Title: "Snake", Aliases: []string{"Schlange"}, Variants: []string{"first-seen", "regions", "clone"},
		Optimizer: "The snake is as long as possible.",
	}, transcribe.Snake, parse.Snake, solve.Snake),
	define(Genre{
		Name: "square-jam", Title: "Square Jam", Variants: []string{"inequality"},
	}, transcribe.SquareJam, parse.SquareJam, solve.SquareJam),
	define(Genre{
		Name: "star-battle", Title: "Star Battle", Aliases: []string{"Two Not Touch", "Doppelstern"},
	}, transcribe.StarBattle, parse.StarBattle, solve.StarBattle),
	define(Genre{
		Name: "sudoku", Title: "Sudoku", Aliases: []string{"Number Place", "Classic Sudoku", "Irregular Sudoku", "Jigsaw Sudoku"},
		Variants: []string{
			"clone", "even-odd", "extra-regions", "inequality", "killer", "non-consecutive",
			"palindrome", "quadruples", "thermo", "tight-fit", "x-sums", "xv",
		},
	}, transcribe.Sudoku, parse.Sudoku, solve.Sudoku),
	define(Genre{
		Name: "tapa", Title: "Tapa", Variants: []string{"palindrome"},
		Optimizer: "As many cells as possible are shaded.",
	}, transcribe.Tapa, parse.Tapa, solve.Tapa),
	define(Genre{
		Name: "word-snails", Title: "Word Snails", Aliases: []string{"Words Snails", "Word Snail", "Words In Order"},
		Optimizer: "The largest area of unused cells, joined by their edges, is as small as possible.",
	}, transcribe.WordSnails, parse.WordSnails, solve.WordSnails),
	define(Genre{Name: "yajilin", Title: "Yajilin", Aliases: []string{"Yajirin", "Arrow Ring"}}, transcribe.Yajilin, parse.Yajilin, solve.Yajilin),
}
