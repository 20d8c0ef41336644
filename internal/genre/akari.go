package genre

import (
	"strings"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "akari", Title: "Akari",
		Aliases: []string{"Bijutsukan", "Light Up", "Lighten Up"},
		Needs:   transcribe.ShadeMarks | transcribe.ShapeMarks,
		Clues:   Clues{Keys: "9 #"},
		Reader:  readAkari,
		Link:    link.Form{Names: []string{"akari", "lightup"}, Sections: []link.Section{link.AkariWalls}},
		Piece:   Piece{puzzle.BulbToken, "bulb", puzzle.Bulb},
	}, parse.Akari, solve.Akari)
}

// readAkari reads walls, some of which have a number.
func readAkari(t *transcribe.Transcript) {
	t.Answer = transcribe.SymbolsAnswer
	for _, c := range t.Walls().Where(func(wall bool) bool { return wall }) {
		t.Grid.Set(c, strings.Replace(t.Clue(c, transcribe.Alphabet{High: 4}), puzzle.Empty, puzzle.Shaded, 1))
	}
}
