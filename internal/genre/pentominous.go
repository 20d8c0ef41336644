package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "pentominous", Title: "Pentominous",
		Variants: []string{"thermo"},
		Needs:    transcribe.LetterMarks | transcribe.GapMarks | transcribe.ShadeMarks,
		Clues:    Clues{Keys: "F I L N P T U V W X Y Z ? _"},
		Reader:   readPentominous,
		Link:     link.Form{Names: []string{"pentominous"}, Sections: []link.Section{link.Cells(link.PentominoLetters), link.NoWalls}},
	}, parse.Pentominous, solve.Pentominous)
}

// readPentominous reads the letters of pentominoes.
func readPentominous(t *transcribe.Transcript) {
	t.Answer = transcribe.BordersAnswer
	t.Cutouts()
	t.Clues(transcribe.Letters("FILNPTUVWXYZ"))
}
