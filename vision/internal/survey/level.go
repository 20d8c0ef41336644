package survey

import (
	"image"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// paper is the brightness of a flat board's ground.
const paper = 245

// level makes a flat board look as the network expects: dark ink on nearly white paper, and middle grey beyond the
// picture. It treats all pixels alike, and so erases nothing.
func level(flat *image.RGBA, cells puzzle.Grid[bool], origin puzzle.Cell) {
	const mostGain, unseen, spacing = 3, 128, 8
	var greens []uint8
	skew := 0
	green := func(x, y int) int { return int(flat.Pix[flat.PixOffset(x, y)+1]) }
	for _, c := range cells.Where(func(in bool) bool { return in }) {
		corner := image.Pt(c.Col+origin.Col, c.Row+origin.Row).Mul(network.Pitch)
		var own []int
		for y := corner.Y; y < corner.Y+network.Pitch; y++ {
			for x := corner.X + y%2; x < corner.X+network.Pitch; x += 2 {
				if flat.Pix[flat.PixOffset(x, y)+3] < 255 {
					continue
				}
				if own = append(own, green(x, y)); x%spacing == spacing/2 && y%spacing == spacing/2 {
					greens = append(greens, uint8(green(x, y)))
				}
			}
		}
		// Ink is the lesser part of most cells, and lies to one side of the rest.
		slices.Sort(own)
		if n := len(own); n > 0 {
			skew += min(max(own[n*97/100]+own[n*3/100]-2*own[n/2], -40), 40)
		}
	}
	if len(greens) == 0 {
		greens = []uint8{paper}
	}
	slices.Sort(greens)
	// Some light themes have lighter lines still, so a dark theme must also be dark.
	dark, brightest := skew > 0 && greens[len(greens)/2] < unseen, float64(greens[len(greens)*9/10])
	if dark {
		brightest = 255 - float64(greens[len(greens)/10])
	}
	var table [256]uint8
	for grey := range table {
		value := float64(grey)
		if dark {
			value = 255 - value
		}
		table[grey] = uint8(min(value*min(paper/max(brightest, 1), mostGain)+0.5, 255))
	}
	for i := 0; i < len(flat.Pix); i += 4 {
		pixel := flat.Pix[i : i+4]
		alpha := int(pixel[3])
		for channel := range 3 {
			switch alpha {
			case 255:
				pixel[channel] = table[pixel[channel]]
			case 0:
				pixel[channel] = unseen
			default: // on the picture's edge
				pixel[channel] = uint8((int(table[min(int(pixel[channel])*255/alpha, 255)])*alpha + unseen*(255-alpha)) / 255)
			}
		}
	}
}
