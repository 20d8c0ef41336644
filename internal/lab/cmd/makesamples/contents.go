package main

var smallBooklet = booklet{
	{"A sample booklet", []entry{
		{"icebarn", ""}, {"icebarn-world-tour", ""}, {"icebarn-drive-thru", ""}, {"icebarn-black-ice", ""},
		{"slitherlink", ""}, {"star-battle", ""}, {"sudoku", ""},
	}},
}

var championship = booklet{
	{"Round 1: A mixed dozen", []entry{
		{"skyscrapers", "Classics"}, {"liar-loop", "Classics"}, {"geradeweg", "Loops"}, {"doppelblock", "Numbers"},
		{"yajilin", "Evergreens"}, {"regional-loop", ""}, {"scrabble", "Word"}, {"star-battle", "Object Placement"},
		{"cave", "Shading"}, {"five-cells", "Regions"}, {"snake-first-seen", "Snake"}, {"jigsaw-loop", "Casual"},
	}},
	{"Round 2: The best of several answers", []entry{
		{"slitherlink-optimizer", "Classics"}, {"battleships-optimizer", "Classics"}, {"castle-wall-optimizer", "Loops"},
		{"skyscrapers-optimizer", "Numbers"}, {"magnets-optimizer", "Evergreens"}, {"balance-loop-optimizer", ""},
		{"word-snails-optimizer", "Word"}, {"pentopia-optimizer", "Object Placement"}, {"tapa-optimizer", "Shading"},
		{"fillomino-optimizer", "Regions"}, {"snake-regions-optimizer", "Snake"}, {"mastermind-optimizer", "Casual"},
	}},
	{"Round 3: One rule more", []entry{
		{"choco-banana-even-odd", ""}, {"nanro-non-consecutive", ""}, {"snake-clone", ""}, {"doppelblock-killer", ""},
		{"fillomino-x-sums", ""}, {"tapa-palindrome", ""}, {"cave-quadruples", ""}, {"maxi-loop-extra-regions", ""},
		{"meandering-words-tight-fit", ""}, {"square-jam-inequality", ""}, {"pentominous-thermo", ""}, {"mastermind-xv", ""},
	}},
}
