package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "tents", Title: "Tents",
		Aliases: []string{"Tents and Trees"},
		Link:    link.Form{Names: []string{"tents"}, Sections: []link.Section{link.LaneClues, link.Sparse(puzzle.TreeToken)}},
		Piece:   Piece{puzzle.TentToken, "tent", puzzle.Tent},
	}, parse.Tents, solve.Tents)
}
