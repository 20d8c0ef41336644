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
	define(Genre{Name: "yajilin", Title: "Yajilin", Aliases: []string{"Yajirin", "Arrow Ring"}}, parse.Yajilin, solve.Yajilin),
	define(Genre{
		Name: "castle-wall", Title: "Castle Wall", Aliases: []string{"Castle Walls"},
		Optimizer: "The loop passes as few cells as possible.",
	}, parse.CastleWall, solve.CastleWall),
	define(Genre{Name: "geradeweg", Title: "Geradeweg", Aliases: []string{"Straight Loop"}}, parse.Geradeweg, solve.Geradeweg),
	define(Genre{
		Name: "balance-loop", Title: "Balance Loop", Aliases: []string{"Balanced Loop"},
		Optimizer: "The numbers that the blank circles would hold add up to as much as possible.",
	}, parse.BalanceLoop, solve.BalanceLoop),
	define(Genre{Name: "maxi-loop", Title: "Maxi Loop", Variants: []string{"extra-regions"}}, parse.MaxiLoop, solve.MaxiLoop),
	define(Genre{Name: "liar-loop", Title: "Liar Loop"}, parse.LiarLoop, solve.LiarLoop),
	define(Genre{Name: "regional-loop", Title: "Regional Loop"}, parse.RegionalLoop, solve.RegionalLoop),
}
