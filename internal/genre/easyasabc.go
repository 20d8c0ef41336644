package genre

import (
	"cmp"
	"strings"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "easy-as-abc", Title: "Easy as ABC",
		Aliases: []string{"ABC End View"},
		Needs:   transcribe.OutsideMarks,
		Clues:   Clues{Keys: "A-Z", Fields: "sides letters"},
		Reader:  readEasyAsABC,
		Link:    link.Form{Names: []string{"easyasabc"}, Sections: []link.Section{link.Lettered(link.FourSides, link.Optional(link.Cells(link.Numbers)))}},
	}, parse.EasyAsABC, solve.EasyAsABC)
}

// readEasyAsABC reads letters on four sides and in cells, and their range if it is printed.
func readEasyAsABC(t *transcribe.Transcript) {
	t.Square()
	t.Decoration()
	all := transcribe.Capitals[:min(t.Scene.Rows, len(transcribe.Capitals))]
	printed := t.Count("range of letters", func(text string) bool { return len(text) == 3 && text[:2] == "A-" && strings.Contains(all, text[2:]) })
	if t.Spec.Letters = t.Given.Letters; t.Spec.Letters == "" && printed != puzzle.Empty {
		t.Spec.Letters = all[:strings.Index(all, printed[2:])+1]
	}
	letters := transcribe.Letters(cmp.Or(t.Spec.Letters, all))
	t.Entries(letters)
	t.Sides(letters)
	last := strings.LastIndexAny(all, t.Spec.Top+t.Spec.Right+t.Spec.Bottom+t.Spec.Left+strings.Join(puzzle.FormatGrid(t.Grid), ""))
	switch {
	case last < 0:
		t.Problem(puzzle.Cell{}, "the board has no letters")
	case t.Spec.Letters == "":
		t.Gap = &transcribe.Gap{Field: "letters"}
		for count := last + 1; count <= len(all); count++ {
			t.Gap.Fills = append(t.Gap.Fills, func(spec *puzzle.Spec) { spec.Letters = all[:count] })
		}
	}
}
