package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "minesweeper", Title: "Minesweeper",
		Link:  link.Form{Names: []string{"mines"}, Sections: []link.Section{link.Cells(link.Numbers)}},
		Piece: Piece{puzzle.MineToken, "mine", puzzle.Mine},
	}, parse.Minesweeper, solve.Minesweeper)
}
