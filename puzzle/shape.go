package puzzle

// Shape is one thing drawn on a board, in cell units. Later shapes lie over earlier ones.
type Shape struct {
	Kind      Kind
	Points    []Point // the centre, or the points of a line
	Tone      Tone
	Size      float64 // a height, diameter or line width; 0 is the kind's usual size
	Text      string
	Direction Direction
	Arms      Arms
}

// Kind says what a Shape is.
type Kind uint8

// Shapes along their Points.
const (
	GridLine   Kind = iota + 1 // thin
	DashedLine                 // thin and dashed
	Border                     // bold
	Path                       // a loop or path; closed if it ends where it starts
	Band                       // wide and pale: a thermometer's stem or a palindrome
	CageLine                   // thin and dotted, just inside the cells
	Arrow                      // from the first point to the second
	PortalLine                 // a bold stretch of the border
	SumArrow                   // a ring around the first point, and a thin arrow from it through the others
	BridgeLine                 // one of the lines between two islands
)

// Shapes around a centre.
const (
	Fill        Kind = iota + 32 // a whole cell
	Dot                          // a lattice point
	Label                        // Text, centred
	Caption                      // Text that starts at the point: a word list, a star count
	CornerLabel                  // small Text in the top left corner of the cell with this centre
	ArrowLabel                   // Text with an arrow in Direction
	Cluster                      // several small numbers in one cell, comma-separated in Text
	Circle                       // filled with Tone; outlined if that is White
	Square                       // the same
	Star                         // five-pointed
	ArrowCross                   // an arrow for each of Arms
	ShipEnd                      // with its round side in Direction
	Water                        // waves
	Chevron                      // an open marker pointing in Direction: on a portal, or an inequality sign
	Dart                         // a solid marker pointing in Direction, on a portal
	Tile                         // the outline of a cell that stands apart from its neighbours
	Slash                        // the falling diagonal of a filled cell
	Tree                         // a crown on a trunk
	Tent                         // with its door open
	Bulb                         // a light bulb
	Mine                         // a ball with spikes
)

// Tone is the shade of a Shape. An answer is drawn in one colour, of which Grey and Ice are tints.
type Tone uint8

// The tones.
const (
	Black Tone = iota
	White
	Grey
	Ice
)
