package ocr

import (
	"image"
	"image/draw"
	"slices"

	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// minInkHeight is the height in pixels below which ink is a speck or a line.
const minInkHeight = 5

// study finds the ink of a token, and has the recogniser read it. The crop is nil if there is none.
func study(token *image.Gray) (*network.Crop, network.Opinion) {
	if token == nil || token.Rect.Empty() {
		return nil, network.Opinion{}
	}
	rows, columns := profiles(token)
	top, bottom := span(rows)
	left, right := span(columns)
	if bottom-top < minInkHeight {
		return nil, network.Opinion{}
	}
	margin := max(bottom-top, right-left)/2 + 2
	padded := cv.Crop(token, token.Rect.Inset(-margin), paper(token))
	box := network.Box{X: float64(left+right)/2 + float64(margin), Y: float64(top+bottom)/2 + float64(margin), Width: float64(right - left), Height: float64(bottom - top)}
	box.Width += box.Height / 8 // as the boxes that the recogniser learnt from
	crop := network.CropOf(padded, box)
	return crop, network.Recognise(crop)
}

// paper returns the grey of what the ink lies on.
func paper(picture *image.Gray) uint8 {
	packed := image.NewGray(picture.Rect)
	draw.Draw(packed, packed.Rect, picture, picture.Rect.Min, draw.Src)
	var counts [256]int
	for _, grey := range packed.Pix {
		counts[grey]++
	}
	grey := 255
	for lighter := counts[grey]; 10*lighter < len(packed.Pix); lighter += counts[grey] {
		grey--
	}
	return uint8(grey)
}

// profiles counts, in each row and column, the pixels that are nearer to the darkest ink than to the paper.
func profiles(picture *image.Gray) (rows, columns []float64) {
	const leastContrast = 24
	width, height := cv.Size(picture)
	rows, columns = make([]float64, height), make([]float64, width)
	if picture.Rect.Empty() {
		return rows, columns
	}
	light, dark := int(paper(picture)), 255
	for y := range height {
		dark = min(dark, int(slices.Min(picture.Pix[y*picture.Stride:][:width])))
	}
	for y := range height {
		for x, grey := range picture.Pix[y*picture.Stride:][:width] {
			if light-dark >= leastContrast && 10*int(grey) < 6*light+4*dark {
				rows[y]++
				columns[x]++
			}
		}
	}
	return rows, columns
}

// span returns the range of a profile that holds its ink.
func span(profile []float64) (from, to int) {
	to = len(profile)
	for to > 0 && profile[to-1] == 0 {
		to--
	}
	for from < to && profile[from] == 0 {
		from++
	}
	return from, to
}
