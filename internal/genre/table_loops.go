package genre

import (
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

var loopGenres = []*Genre{
	define(Genre{
		Name: "icebarn", Title: "Icebarn", Aliases: []string{"Ice Barn", "Eisbahn", "Aisuban"},
		Variants: []string{"world-tour", "drive-thru", "black-ice"},
	}, parse.Icebarn, solve.Icebarn),
	define(Genre{
		Name: "slitherlink", Title: "Slitherlink", Aliases: []string{"Fences", "Loopy", "Rundweg", "Loop the Loop"},
		Optimizer: "As few as possible of the cells without a clue have the loop on exactly three sides.",
	}, parse.Slitherlink, solve.Slitherlink),
}
