package view

import (
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// Aim is what a viewfinder says of one frame, about its largest board.
type Aim struct {
	Outline [][2]float64       `json:"outline,omitempty"` // in pixels; empty if there is no board
	Cut     []puzzle.Direction `json:"cut,omitempty"`
	Hidden  bool               `json:"hidden,omitempty"` // by glare, a finger or the like
	Blurred bool               `json:"blurred,omitempty"`
}

// OfFrame judges a frame by its boards.
func OfFrame(boards []*mark.Board) (aim Aim) {
	if len(boards) == 0 {
		return aim
	}
	s := slices.MaxFunc(boards, func(a, b *mark.Board) int { return a.Rows*a.Cols - b.Rows*b.Cols }).Scenes[0]
	for _, p := range s.Mesh.Corners() {
		aim.Outline = append(aim.Outline, [2]float64{p.X, p.Y})
	}
	for _, side := range puzzle.Directions() {
		if s.CutOff(side) || s.MayGoOn(side) {
			aim.Cut = append(aim.Cut, side)
		}
	}
	for c := range s.Cells(0) {
		aim.Hidden = aim.Hidden || s.At(scene.In(c), scene.Hidden).Best() == scene.Yes
	}
	aim.Blurred = s.Blurred
	return aim
}
