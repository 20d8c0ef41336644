package link

import "github.com/gridlens/gridlens/internal/rooms"

// Rooms are NumberedRegions, among which those without a number may share a label.
var Rooms = Section{
	NumberedRegions.read,
	func(w *writer) {
		w.spec.Regions = rooms.Relabel(w.split("regions", w.spec.Regions), w.grid)
		NumberedRegions.write(w)
	},
}
