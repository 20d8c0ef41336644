package simulate

import "math"

const sineSteps = 1 << 12

var sines = func() (table [sineSteps + 1]float64) {
	for i := range table {
		table[i] = math.Sin(2 * math.Pi * float64(i) / sineSteps)
	}
	return table
}()

// sine is math.Sin to six places, for use at every pixel.
func sine(angle float64) float64 {
	const turns = 1 << 16 // keep it positive, so that truncating rounds down
	at := angle*(sineSteps/(2*math.Pi)) + turns*sineSteps
	whole := int(at)
	i := whole & (sineSteps - 1)
	return sines[i] + (at-float64(whole))*(sines[i+1]-sines[i])
}
