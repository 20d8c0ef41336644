package survey

import (
	"image"
	"image/draw"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// finePitch is the side of a cell, in pixels, where text is read.
const finePitch = 2 * network.Pitch

// Flatten presses the cells of a mesh square: in colour for the network, and twice as large in grey for text.
func Flatten(photo *cv.Photo, mesh puzzle.Mesh, pitch float64) (*image.RGBA, *image.Gray) {
	rows, cols := len(mesh.Points)-1, len(mesh.Points[0])-1
	picture, scale := photo.Level(0.7 * finePitch / pitch)
	flat, fine := image.NewRGBA(image.Rect(0, 0, cols*network.Pitch, rows*network.Pitch)), cv.New(cols*finePitch, rows*finePitch)
	width := cols * finePitch
	xs, ys := make([]float32, width*finePitch), make([]float32, width*finePitch)
	for row := range rows {
		for y := range finePitch {
			down := (float64(y) + 0.5) / finePitch
			for col := range cols {
				left := mesh.Points[row][col].Toward(mesh.Points[row+1][col], down)
				right := mesh.Points[row][col+1].Toward(mesh.Points[row+1][col+1], down)
				at := y*width + col*finePitch
				for x := range finePitch {
					p := left.Toward(right, (float64(x)+0.5)/finePitch)
					xs[at+x], ys[at+x] = float32(p.X*scale-0.5), float32(p.Y*scale-0.5)
				}
			}
		}
		band := cv.RemapColour(picture, width, xs, ys)
		for i, grey := range cv.Luma(band).Pix {
			fine.Pix[row*finePitch*width+i] = grey + (255-band.Pix[4*i+3])/2 // middle grey beyond the picture
		}
		copy(flat.Pix[row*network.Pitch*flat.Stride:], cv.HalveColour(band).Pix)
	}
	return flat, fine
}

// lookInTiles runs the network on a flat board, a part at a time if it is large, which bounds the memory.
func lookInTiles(flat *image.RGBA) (puzzle.Grid[network.Cell], []network.SpotVote) {
	const longest, overlap = 28, 3 // cells
	whole := image.Rectangle{Max: flat.Rect.Max.Div(network.Pitch)}
	counts := whole.Max.Add(image.Pt(longest-1, longest-1)).Div(longest)
	cells := puzzle.NewGrid(whole.Dy(), whole.Dx(), network.Cell{})
	var votes []network.SpotVote
	for i := range counts.X * counts.Y {
		x, y := i%counts.X, i/counts.X
		core := image.Rect(x*whole.Dx()/counts.X, y*whole.Dy()/counts.Y, (x+1)*whole.Dx()/counts.X, (y+1)*whole.Dy()/counts.Y)
		seen := core.Inset(-overlap).Intersect(whole)
		tile := image.NewRGBA(image.Rectangle{Max: seen.Size().Mul(network.Pitch)})
		draw.Draw(tile, tile.Rect, flat, seen.Min.Mul(network.Pitch), draw.Src)
		answers, spots := network.Look(tile, core.Sub(seen.Min))
		for c, answer := range answers.All() {
			cells.Set(c.Add(core.Min.Y, core.Min.X), answer)
		}
		for _, v := range spots {
			v.Centre = v.Centre.Add(float64(core.Min.X), float64(core.Min.Y))
			votes = append(votes, v)
		}
	}
	return cells, votes
}
