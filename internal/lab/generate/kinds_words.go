package generate

import "github.com/gridlens/gridlens/puzzle"

var wordKinds = []Kind{
	{"criss-cross", "Criss Cross", crissCross},
	{"jigsaw-loop", "Jigsaw Loop", func(m *maker) puzzle.Spec { return jigsawLoop(m, 8, 14) }},
	{"meandering-words", "Meandering Words", func(m *maker) puzzle.Spec { return meanderingWords(m, 8, 0) }},
	{"meandering-words-tight-fit", "Meandering Words (Tight Fit)", func(m *maker) puzzle.Spec { return meanderingWords(m, 8, 0.15) }},
	{"scrabble", "Scrabble", scrabble},
	{"word-snails", "Word Snails", func(m *maker) puzzle.Spec { return wordSnails(m, 3, false) }},
	{"word-snails-optimizer", "Word Snails (Optimizer)", func(m *maker) puzzle.Spec { return wordSnails(m, 3, true) }},
}
