package genre

import (
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

var shadingGenres = []*Genre{
	define(Genre{
		Name: "battleships", Title: "Battleships", Aliases: []string{"Battleship", "Bimaru", "Solitaire Battleships", "Yubotu"},
		Optimizer: "As many ships as possible are horizontal. A ship of one cell counts as neither horizontal nor vertical.",
	}, parse.Battleships, solve.Battleships),
	define(Genre{
		Name: "cave", Title: "Cave", Aliases: []string{"Corral", "Bag"}, Variants: []string{"quadruples"},
	}, parse.Cave, solve.Cave),
	define(Genre{
		Name: "choco-banana", Title: "Choco Banana", Aliases: []string{"cbanana"}, Variants: []string{"even-odd"},
	}, parse.ChocoBanana, solve.ChocoBanana),
	define(Genre{
		Name: "nanro", Title: "Nanro", Variants: []string{"non-consecutive"},
	}, parse.Nanro, solve.Nanro),
	define(Genre{
		Name: "snake", Title: "Snake", Aliases: []string{"Schlange"}, Variants: []string{"first-seen", "regions", "clone"},
		Optimizer: "The snake is as long as possible.",
	}, parse.Snake, solve.Snake),
	define(Genre{
		Name: "star-battle", Title: "Star Battle", Aliases: []string{"Two Not Touch", "Doppelstern"},
	}, parse.StarBattle, solve.StarBattle),
	define(Genre{
		Name: "tapa", Title: "Tapa", Variants: []string{"palindrome"},
		Optimizer: "As many cells as possible are shaded.",
	}, parse.Tapa, solve.Tapa),
}
