package genre

import (
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "calcudoku", Title: "Calcudoku",
		Aliases: []string{"KenKen", "TomTom", "Keen", "Mathdoku", "Kendoku"},
	}, parse.Calcudoku, solve.Calcudoku)
}
