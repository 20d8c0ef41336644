package simulate

import (
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// glyphs has the ways to write each character, parted by "|". A word is one smooth stroke through points,
// each of two digits: across and down, from 0 to 9.
var glyphs = map[rune]string{
	'0': "501205174977948150|4012064887835030",
	'1': "5049|5059|2350 5059|3250 5059 2989",
	'2': "1240718346 4609 0999|12307073461908 083799",
	'3': "1140716334 34758748 4818|1080 8034 3475875918",
	'4': "6006 0696 6069|2005 0595 7179|301405 0595 7269",
	'5': "2080 2014 144385774918|8020 2024 245486684908",
	'6': "70321639788655 552617|603215284877654527",
	'7': "0090 9039|1080 8049 2585|1210 1080 806449",
	'8': "71401144774917447150|50213467592736627150",
	'9': "8140122463 6381 8179|71401234647071 717659 5928",
	'A': "0950 5099 2676", 'B': "1019 1060816434 3485875919", 'C': "815012163978 7897", 'D': "1019 105083865919", 'E': "1019 1080 1464 1989",
	'F': "1019 1090 1464", 'G': "8140121649 497885 5595", 'H': "1019 8089 1484", 'I': "5059 2080 2989|5059", 'J': "7076 76593917|2090 6067 674917",
	'K': "1019 8015 3489", 'L': "1019 1989", 'M': "0900 0056 5690 9099", 'N': "1910 1089 8980", 'O': "501105285987948150",
	'P': "1019 106082645515", 'Q': "501105285887948150 5699", 'R': "1019 106082645515 3589", 'S': "8140123465875908", 'T': "0090 5059",
	'U': "101628598680", 'V': "0059 5990", 'W': "0029 2953 5379 7990", 'X': "1089 8019", 'Y': "1055 9055 5559", 'Z': "1090 9009 0999",
	'+': "1595 5159", '−': "1595",
}

// glyph returns the strokes of one way to write a character, within a square of side 1 around the origin.
func glyph(character rune, way int) (strokes [][]puzzle.Point) {
	ways := strings.Split(glyphs[character], "|")
	for word := range strings.FieldsSeq(ways[way%len(ways)]) {
		var stroke []puzzle.Point
		for i := 0; i < len(word); i += 2 {
			stroke = append(stroke, puzzle.Point{X: float64(word[i]-'0')/9 - 0.5, Y: float64(word[i+1]-'0')/9 - 0.5})
		}
		strokes = append(strokes, stroke)
	}
	return strokes
}

// spline returns a smooth curve through some points.
func spline(through []puzzle.Point) []puzzle.Point {
	const steps = 4
	at := func(i int) puzzle.Point { return through[min(max(i, 0), len(through)-1)] }
	curve := through[:1:1]
	for i := range len(through) - 1 {
		a, b, c, d := at(i-1), at(i), at(i+1), at(i+2)
		leave, arrive := b.Add((c.X-a.X)/6, (c.Y-a.Y)/6), c.Add((b.X-d.X)/6, (b.Y-d.Y)/6)
		for step := 1; step <= steps; step++ {
			t := float64(step) / steps
			middle := leave.Toward(arrive, t)
			curve = append(curve, b.Toward(leave, t).Toward(middle, t).Toward(middle.Toward(arrive.Toward(c, t), t), t))
		}
	}
	return curve
}
