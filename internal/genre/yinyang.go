package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "yin-yang", Title: "Yin-Yang",
		Needs:  transcribe.ShapeMarks,
		Clues:  Clues{Keys: "o @"},
		Reader: readYinYang,
		Link:   link.Form{Names: []string{"yinyang"}, Sections: []link.Section{link.PairsOfFlags("o", "@")}},
	}, parse.YinYang, solve.YinYang)
}

// readYinYang reads white and black circles.
func readYinYang(t *transcribe.Transcript) {
	t.Answer = transcribe.ShadingAnswer
	t.Pearls()
	t.Answered = len(t.Grid.Where(func(token string) bool { return token == puzzle.Empty })) == 0
}
