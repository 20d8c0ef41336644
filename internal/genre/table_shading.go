package genre

import (
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

var shadingGenres = []*Genre{
	define(Genre{
		Name: "star-battle", Title: "Star Battle", Aliases: []string{"Two Not Touch", "Doppelstern"},
	}, parse.StarBattle, solve.StarBattle),
}
