package link

import "slices"

// NoHoles stands for the cells that puzz.link lets a puzzle leave out of its board.
var NoHoles = Section{
	func(r *reader) {
		if r.rest != "" && slices.Contains(r.packed(r.rows*r.cols, bits), 1) {
			r.decline("cells that are no part of the board")
		}
	},
	func(*writer) {},
}
