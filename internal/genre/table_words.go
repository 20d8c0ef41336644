package genre

import (
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

var wordGenres = []*Genre{
	define(Genre{
		Name: "criss-cross", Title: "Criss Cross", Aliases: []string{"Kriss Kross", "Fill-In", "Word Fit"},
	}, parse.CrissCross, solve.CrissCross),
	define(Genre{
		Name: "jigsaw-loop", Title: "Jigsaw Loop",
	}, parse.JigsawLoop, solve.JigsawLoop),
	define(Genre{
		Name: "meandering-words", Title: "Meandering Words", Variants: []string{"tight-fit"},
	}, parse.MeanderingWords, solve.MeanderingWords),
	define(Genre{
		Name: "scrabble", Title: "Scrabble", Aliases: []string{"Crossword Reconstruction"},
	}, parse.Scrabble, solve.Scrabble),
	define(Genre{
		Name: "word-snails", Title: "Word Snails", Aliases: []string{"Words Snails", "Word Snail", "Words In Order"},
		Optimizer: "The largest area of unused cells, joined by their edges, is as small as possible.",
	}, parse.WordSnails, solve.WordSnails),
}
