package network

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/vision/internal/cv"
)

var recogniser = load("text", "output")

const cropHeight, cropWidth = 24, 40

// Box is where some text stands in a picture: its middle and its size, in pixels.
type Box struct{ X, Y, Width, Height float64 }

// pixel returns the mean grey of a crop's pixel of some size, counted from the box's middle.
func (b Box) pixel(picture *image.Gray, x, y int, wide, tall float64) (grey float64) {
	for _, d := range [4][2]float64{{0.25, 0.25}, {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}} {
		grey += cv.Sample(picture, b.X+(float64(x)+d[0])*wide, b.Y+(float64(y)+d[1])*tall) / 4
	}
	return grey
}

// Crop is a box scaled to two thirds of the height, with even contrast, and blank to its sides.
type Crop [cropHeight * cropWidth]float32

// CropOf cuts a box from a picture of at least 2 by 2 pixels.
func CropOf(picture *image.Gray, box Box) *Crop {
	tall := max(box.Height, box.Width/4) / 16
	wide := max(tall, box.Width/32)
	blank := max(cropWidth/2-int(math.Ceil(box.Width/wide/2))-3, 0)
	crop, sum, squares := new(Crop), 0.0, 0.0
	for y := range cropHeight {
		for x := blank; x < cropWidth-blank; x++ {
			grey := box.pixel(picture, x-cropWidth/2, y-cropHeight/2, wide, tall)
			crop[y*cropWidth+x], sum, squares = float32(grey), sum+grey, squares+grey*grey
		}
	}
	count := float64(cropHeight * (cropWidth - 2*blank))
	mean := sum / count
	deviation := math.Sqrt(max(squares/count-mean*mean, 0))
	for y := range cropHeight {
		for i := y*cropWidth + blank; i < (y+1)*cropWidth-blank; i++ {
			crop[i] = float32(min(max((float64(crop[i])-mean)/(deviation+3), -4), 4))
		}
	}
	return crop
}

// Likeness is the correlation of two crops: 1 if they are the same.
func (c *Crop) Likeness(other *Crop) float64 {
	var both, first, second float32
	for i, a := range c {
		both, first, second = both+a*other[i], first+a*a, second+other[i]*other[i]
	}
	return float64(both) / (math.Sqrt(float64(first*second)) + 1e-6)
}

// Opinion is what the recogniser makes of a crop.
type Opinion struct {
	Text  scene.Odds // digits, capitals and ?+-*/; Nothing if the ink is no text
	Turns [4]float64 // the chance that it lies so many quarter turns clockwise from upright
}

// Recognise reads a crop.
func Recognise(crop *Crop) Opinion {
	m := recogniser()
	out := m.Run(cv.Tensor{Planes: 1, Height: cropHeight, Width: cropWidth, Values: crop[:]})[0]
	classes := 1 + len(m.Alphabet)
	columns, turns := make([][]float64, out.Width), cv.NewTensor(4, 1, 1)
	for x := range columns {
		columns[x] = make([]float64, classes)
		softmax(columns[x], out, 0, 0, x, m.Temperatures["text"])
		for turn := range turns.Values {
			turns.Values[turn] += float32(out.At(classes+turn, 0, x)) / float32(out.Width)
		}
	}
	opinion := Opinion{Text: decode(columns, m.Alphabet)}
	softmax(opinion.Turns[:], turns, 0, 0, 0, m.Temperatures["turn"])
	return opinion
}

// decode adds up the ways in which CTC's columns spell each text. Class 0 is the blank that parts repeated characters.
func decode(columns [][]float64, alphabet string) scene.Odds {
	const negligible, beam = 1e-5, 24
	type path struct {
		text   string
		last   int
		chance float64
	}
	paths := []path{{chance: 1}}
	for _, column := range columns {
		var next []path
		for _, p := range paths {
			for class, chance := range column {
				longer := path{p.text, class, p.chance * chance}
				if longer.chance < negligible {
					continue
				}
				if class != 0 && class != p.last {
					longer.text += alphabet[class-1 : class]
				}
				if i := slices.IndexFunc(next, func(q path) bool { return q.last == class && q.text == longer.text }); i >= 0 {
					next[i].chance += longer.chance
				} else {
					next = append(next, longer)
				}
			}
		}
		slices.SortStableFunc(next, func(a, b path) int { return cmp.Compare(b.chance, a.chance) })
		paths = next[:min(len(next), beam)]
	}
	weights, rest := map[string]float64{}, 1.0
	for _, p := range paths {
		weights[p.text], rest = weights[p.text]+p.chance, rest-p.chance
	}
	weights[scene.Nothing] += max(rest, 0) // What is spread too thinly to follow is not legible.
	return scene.Rank(weights)
}

// IsLight reports whether the ink is lighter than its ground: it is the rarer extreme.
func (c *Crop) IsLight() bool {
	skew := float32(0)
	for _, value := range c {
		skew += value * value * value
	}
	return skew > 0
}

// Picture returns the crop as dark ink on white.
func (c *Crop) Picture() *image.Gray {
	light := c.IsLight()
	picture := cv.New(cropWidth, cropHeight)
	for i, value := range c {
		if light {
			value = -value
		}
		picture.Pix[i] = uint8(min(max(255+140*value, 0), 255))
	}
	return picture
}
