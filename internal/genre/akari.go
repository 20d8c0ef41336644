package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "akari", Title: "Akari",
		Aliases: []string{"Light Up", "Lighten Up"},
		Link:    link.Form{Names: []string{"akari", "lightup"}, Sections: []link.Section{link.AkariWalls}},
		Piece:   Piece{puzzle.BulbToken, "bulb", puzzle.Bulb},
	}, parse.Akari, solve.Akari)
}
