package genre

import (
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "tents", Title: "Tents",
		Aliases: []string{"Tents and Trees"},
		Needs:   transcribe.ShapeMarks | transcribe.LetterMarks,
		Clues:   Clues{Keys: "T", Fields: "sides"},
		Reader:  readTents,
		Link:    link.Form{Names: []string{"tents"}, Sections: []link.Section{link.LaneClues, link.Sparse(puzzle.TreeToken)}},
		Piece:   Piece{puzzle.TentToken, "tent", puzzle.Tent},
	}, parse.Tents, solve.Tents)
}

// readTents reads any picture as a tree, and the counts outside the board.
func readTents(t *transcribe.Transcript) {
	t.Decoration()
	trees := 0
	for c := range t.Cells {
		if t.HasShape(c, "tree", append(transcribe.Circles(), scene.Picture)...) {
			t.ClaimFigure(c)
		} else if t.Clue(c, transcribe.Letters("T")) == puzzle.Empty {
			continue
		}
		t.Grid.Set(c, "T")
		trees++
	}
	t.LaneClues(transcribe.Alphabet{High: (t.Longest() + 1) / 2})
	tents := 0
	for token := range strings.FieldsSeq(t.Spec.Top) {
		n, _ := strconv.Atoi(token)
		tents += n
	}
	// A solved copy has a picture for each tent too.
	t.Answered = trees > 0 && trees == 2*tents && !strings.Contains(t.Spec.Top, puzzle.Empty)
	if trees == 0 {
		t.Problem(puzzle.Cell{}, "the board has no trees")
	}
}
