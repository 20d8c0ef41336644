package puzzle

// Spec is a puzzle of any genre as JSON states it. Package parse turns it into a typed Puzzle.
type Spec struct {
	Genre    string   `json:"genre"`
	Variants []string `json:"variants,omitempty"`
	Optimize bool     `json:"optimize,omitempty"`
	Grid     []string `json:"grid"`
	Regions  []string `json:"regions,omitempty"`
	Top      string   `json:"top,omitempty"`
	Bottom   string   `json:"bottom,omitempty"`
	Left     string   `json:"left,omitempty"`
	Right    string   `json:"right,omitempty"`

	Stars   int         `json:"stars,omitempty"`
	Fleet   []int       `json:"fleet,omitempty"`
	Words   []string    `json:"words,omitempty"`
	Arrows  []Move      `json:"arrows,omitempty"`
	In      *Move       `json:"in,omitempty"`
	Out     *Move       `json:"out,omitempty"`
	Portals [][2][4]int `json:"portals,omitempty"`
	Snails  [][]Cell    `json:"snails,omitempty"`
	Pieces  []PieceSpec `json:"pieces,omitempty"`
	Guesses []Guess     `json:"guesses,omitempty"`
	Digits  []int       `json:"digits,omitempty"` // lowest and highest
	Repeats bool        `json:"repeats,omitempty"`
	Letters string      `json:"letters,omitempty"`
	Mines   int         `json:"mines,omitempty"`

	Cages        []Cage      `json:"cages,omitempty"`
	ExtraRegions []Cage      `json:"extra_regions,omitempty"`
	Clones       [][]Cell    `json:"clones,omitempty"`
	Thermometers [][]Cell    `json:"thermometers,omitempty"` // bulb first
	Palindromes  [][]Cell    `json:"palindromes,omitempty"`
	Quadruples   []Quadruple `json:"quadruples,omitempty"`
	Inequalities [][]Cell    `json:"inequalities,omitempty"` // the smaller cell, then the larger
	X            [][]Cell    `json:"x,omitempty"`
	V            [][]Cell    `json:"v,omitempty"`
	Even         []Cell      `json:"even,omitempty"`
	Odd          []Cell      `json:"odd,omitempty"`
	Split        []Cell      `json:"split,omitempty"`
	WhiteDots    [][]Cell    `json:"white_dots,omitempty"`
	BlackDots    [][]Cell    `json:"black_dots,omitempty"`
	SumArrows    [][]Cell    `json:"sum_arrows,omitempty"` // circle first
}

// Side returns the field that holds the clues of one side.
func (s *Spec) Side(side Direction) *string {
	return [4]*string{&s.Top, &s.Right, &s.Bottom, &s.Left}[side]
}

// Cage is a dotted group of cells, with the number in its corner if it has one.
type Cage struct {
	Cells []Cell `json:"cells"`
	Value *int   `json:"value,omitempty"`
}

// Quadruple lists digits that the four cells around a lattice point must hold.
type Quadruple struct {
	At     Cell  `json:"at"`
	Digits []int `json:"digits"`
}

// Guess is a row of Mastermind with its pegs.
type Guess struct {
	Digits string `json:"digits"`
	Black  int    `json:"black"`
	White  int    `json:"white"`
}

// PieceSpec is a piece of Jigsaw Loop.
type PieceSpec struct {
	Grid  []string `json:"grid"`            // "." for its cells and "_" around them
	Lines []string `json:"lines,omitempty"` // one character a lattice point
}
