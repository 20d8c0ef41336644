package genre

import (
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

var divisionGenres = []*Genre{
	define(Genre{
		Name: "fillomino", Title: "Fillomino", Aliases: []string{"Polyominous", "Allied Occupation", "Filling"},
		Variants:  []string{"x-sums"},
		Optimizer: "As many regions as possible are rectangles. Squares and single cells count.",
	}, parse.Fillomino, solve.Fillomino),
	define(Genre{
		Name: "five-cells", Title: "Five Cells", Aliases: []string{"Faibuseruzu", "Solomon's Keep"},
	}, parse.FiveCells, solve.FiveCells),
	define(Genre{
		Name: "pentominous", Title: "Pentominous", Variants: []string{"thermo"},
	}, parse.Pentominous, solve.Pentominous),
	define(Genre{
		Name: "pentopia", Title: "Pentopia",
		Optimizer: "The arrows pass over as few unshaded cells as possible before they reach a shaded one, added up over all arrows.",
	}, parse.Pentopia, solve.Pentopia),
	define(Genre{
		Name: "square-jam", Title: "Square Jam", Variants: []string{"inequality"},
	}, parse.SquareJam, solve.SquareJam),
}
