package scene

import "github.com/gridlens/gridlens/puzzle"

// Family is a set of marks of which a site holds one at most. Its comment gives its values besides Nothing, if they are not just Yes.
type Family string

// The families of a cell.
const (
	Place    Family = "place"    // it is part of the board
	Hidden   Family = "hidden"   // by glare, or by something that lies on the page
	Unseen   Family = "unseen"   // Part or Most of it lies outside the picture
	Shade    Family = "shade"    // Grey or Black; in a dark theme, Black is the colour of the ink
	Shape    Family = "shape"    // one of the shapes
	Pointer  Family = "pointer"  // the direction of an arrow that goes with a number
	Slash    Family = "slash"    // Rising or Falling
	Caged    Family = "caged"    // it lies within a cage
	Scribble Family = "scribble" // by hand: Shading, Cross, MiddleDot, Ring, Plus, Minus, Figure or Erasure
)

// Arm is the family of an arrow from the middle of a cell.
func Arm(d puzzle.Direction) Family { return Family("arm " + d.String()) }

// The families of an edge.
const (
	Line     Family = "line"      // Thin or Bold
	CageWall Family = "cage wall" // a cage's outline runs beside it
	Tint     Family = "tint"      // the cells on its two sides differ in colour
	Portal   Family = "portal"    // it is coloured unlike the rest of the outline
	Sign     Family = "sign"      // the direction of a wedge's tip, Cross, WhiteDot, BlackDot or Bar
	Link     Family = "link"      // from cell to cell: Plain, "double", or an arrow Forward (right or down) or Backward
	Heavier  Family = "heavier"   // it has more ink than the board's plain inner edges, whoever put it there
	Stroke   Family = "stroke"    // by hand: Along, Across, Double (twice across) or Cross
)

// The families of a lattice point.
const (
	Dot         Family = "dot"
	Medal       Family = "medal" // a circle around it
	RisingLink  Family = "rising link"
	FallingLink Family = "falling link"
)

// ByHand reports whether a family belongs to the layer that a solver adds, and not to the print.
func (f Family) ByHand() bool { return f == Scribble || f == Stroke }

// Values of marks.
const (
	Nothing  = ""
	Yes      = "yes"
	Part     = "part"
	Most     = "most"
	Grey     = "grey"
	Black    = "black"
	Thin     = "thin"
	Bold     = "bold"
	Rising   = "rising"
	Falling  = "falling"
	Shading  = "shading"
	Plain    = "line"
	Forward  = "forward"
	Backward = "backward"
	WhiteDot = "white dot"
	BlackDot = "black dot"
	Bar      = "bar"
	Along    = "along"
	Across   = "across"
	Double   = "double"
	Ring     = "ring"
	Figure   = "mark" // a star, a tent or the like
	Erasure  = "erasure"
)

// The shapes.
const (
	WhiteCircle = "white circle"
	GreyCircle  = "grey circle"
	BlackCircle = "black circle"
	WhiteSquare = "white square"
	GreySquare  = "grey square"
	BlackSquare = "black square"
	Water       = "water"
	Star        = "star"
	MiddleDot   = "dot"
	SmallDisc   = "small disc"
	Cross       = "cross"
	Plus        = "plus"
	Minus       = "minus"
	Arrowhead   = "arrowhead"
	Picture     = "picture" // any other figure
)

// Ship is the shape of a ship's end that points in a direction.
func Ship(d puzzle.Direction) string { return "ship " + d.String() }

// The kinds of spot. There are also markers on lines, such as "chevron up" and "dart left".
const (
	Clue    = "clue"
	Typed   = "typed"   // print in a second colour, as an app shows entries
	Written = "written" // by hand
	Note    = "note"    // a small candidate, typed or written
	Count   = "count"   // the number before a star, or a range of letters
	Circled = "circled" // a small number in a ring of its own
)
