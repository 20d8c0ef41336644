package mark

// Text is the lines of print that may tell of a board. Where they stand is known at once; reading them is slow.
type Text struct {
	Above  []Line   // the board's column, from the board upwards
	Before []Line   // the page before, from its foot upwards
	Head   []Line   // what stands at the top of the page, in any column
	Near   [][]Line // the paragraphs right below and beside the board, each from its top
}

// Line is a line of print. Parts of it that stand far apart, as a title and its points do, are parted by tabs.
type Line struct {
	Read      func() string
	Size      float64 // the height of its capitals, in the board's cells
	Away      float64 // from the board, in cells
	Continues bool    // the line above it ran to the margin, and so may go on here
	Running   bool    // it is so long, or so placed among others, that it can only be prose
	Borrowed  bool    // another board stands between
	Furniture bool    // it is a page's header or footer
}
