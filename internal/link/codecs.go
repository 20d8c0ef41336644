package link

// codec is puzz.link's form of one genre.
type codec struct {
	genre    string
	names    string // puzz.link's name, then its older ones
	looks    string // flags that change only how the puzzle is drawn
	sections []section
}

// section is one stretch of a link's body.
type section struct {
	read  func(*reader)
	write func(*writer)
}

var codecs = []codec{
	{"balance-loop", "balance", "", []section{cells(balanceClues)}},
	{"battleships", "battleship", "", []section{unlessBank(laneClues), unlessBank(cells(shipClues)), fleet}},
	{"castle-wall", "castle", "", []section{cells(castleClues)}},
	{"cave", "cave bag", "", []section{cells(numbers)}},
	{"choco-banana", "cbanana", "", []section{cells(numbers)}},
	{"doppelblock", "doppelblock", "", []section{laneClues, optional(cells(numbers))}},
	{"fillomino", "fillomino", "", []section{cells(numbers), noWalls}},
	{"five-cells", "fivecells", "", []section{cells(fiveCellsClues)}},
	{"geradeweg", "geradeweg", "", []section{cells(geradewegClues)}},
	{"icebarn", "icebarn", "", []section{marks("~"), iceArrows, iceGates}},
	{"magnets", "magnets", "", []section{magnetCounts, regions, optional(magnetGivens)}},
	{"maxi-loop", "maxi", "", []section{numberedRegions}},
	{"nanro", "nanro", "", []section{regions, cells(numbers)}},
	{"pentominous", "pentominous", "", []section{cells(pentominoLetters), noWalls}},
	{"pentopia", "pentopia", "", []section{unlessBank(cells(pentopiaClues)), pentominoBank}},
	{"scrabble", "scrabble", "", []section{cells(scrabbleLetters), wordBank}},
	{"skyscrapers", "skyscrapers skyscraper building", "", []section{fourSides, optional(cells(numbers))}},
	{"slitherlink", "slither slitherlink", "", []section{slitherlinkClues}},
	{"snake", "snake", "", []section{pairsOfMarks("o", "@"), laneClues}},
	{"square-jam", "squarejam", "", []section{cells(numbers)}},
	{"star-battle", "starbattle", "", []section{starCount, regions}},
	{"sudoku", "sudoku", "", []section{cells(numbers), sudokuBoxes}},
	{"tapa", "tapa", "", []section{cells(tapaClues)}},
	{"yajilin", "yajilin yajirin", "b", []section{cells(yajilinClues)}},
}
