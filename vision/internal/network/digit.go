package network

import (
	"image"
	"slices"
	"strconv"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

var digitReader = load("digit", "output")

// ReadDigit says which digit a hand has written in a box, in dark ink. Nothing stands for anything but a single digit.
func ReadDigit(picture *image.Gray, box Box) scene.Odds {
	m := digitReader()
	chances := make([]float64, 11)
	softmax(chances, m.Run(digitCrop(picture, box))[0], 0, 0, 0, m.Temperatures["digit"])
	weights := map[string]float64{scene.Nothing: chances[0]}
	for digit, chance := range chances[1:] {
		weights[strconv.Itoa(digit)] = chance
	}
	return scene.Rank(weights)
}

// digitCrop holds darkness: 0 for the ground and 1 for the ink in the middle, however faint that is beside the board's lines.
func digitCrop(picture *image.Gray, box Box) cv.Tensor {
	const side, room, rimAcross, rimDown = 40, 1.55, 12, 8
	crop, pixel := cv.NewTensor(1, side, side), room*max(box.Height, 0.8*box.Width)/side
	var middle []float32
	for i := range crop.Values {
		x, y := i%side, i/side
		crop.Values[i] = float32(box.pixel(picture, x-side/2, y-side/2, pixel, pixel))
		if image.Pt(x, y).In(image.Rect(rimAcross, rimDown, side-rimAcross, side-rimDown)) {
			middle = append(middle, crop.Values[i])
		}
	}
	slices.Sort(middle)
	ground := slices.Sorted(slices.Values(crop.Values))[len(crop.Values)*6/10]
	depth := max(ground-middle[len(middle)/25], 0) + 4
	for i, grey := range crop.Values {
		crop.Values[i] = min(max((ground-grey)/depth, -2.0/3), 2)
	}
	return crop
}
