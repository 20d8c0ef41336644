package simulate

import (
	"math"
	"math/rand/v2"
)

// Level is how badly a picture is degraded.
type Level int

// The levels. A person reads the first three, and often cannot read the last.
const (
	Mild Level = iota
	Moderate
	Harsh
	Hopeless
)

// Levels lists the levels, mildest first.
func Levels() []Level { return []Level{Mild, Moderate, Harsh, Hopeless} }

func (l Level) String() string { return [...]string{"mild", "moderate", "harsh", "hopeless"}[l] }

// scanCells is a cell's usual side in the scans of each level, in pixels. Photos are coarser.
var scanCells = [...]float64{64, 52, 44, 27}

const mostZoom = 1.15

// LargestCell bounds a cell's side in the level's pictures, so a finer print only costs time.
func (l Level) LargestCell() int { return int(math.Ceil(scanCells[l] * mostZoom)) }

// dice makes the seeded choices of one degradation.
type dice struct {
	*rand.Rand
	level Level
}

func newDice(level Level, seed uint64) dice {
	return dice{rand.New(rand.NewPCG(seed, uint64(level))), level}
}

func (d dice) between(low, high float64) float64 { return low + d.Float64()*(high-low) }

// of returns the level's own value.
func (d dice) of(mild, moderate, harsh, hopeless float64) float64 {
	return [...]float64{mild, moderate, harsh, hopeless}[d.level]
}

// upTo returns between half and all of the level's value.
func (d dice) upTo(mild, moderate, harsh, hopeless float64) float64 {
	return d.of(mild, moderate, harsh, hopeless) * d.between(0.5, 1)
}

// sway returns at most the level's value, with either sign.
func (d dice) sway(mild, moderate, harsh, hopeless float64) float64 {
	return d.of(mild, moderate, harsh, hopeless) * d.between(-1, 1)
}

// direction returns a vector of length 1.
func (d dice) direction() (x, y float64) { return math.Sincos(d.between(0, 2*math.Pi)) }

// quarters leaves the two milder levels upright.
func (d dice) quarters() int {
	if d.level < Harsh {
		return 0
	}
	return d.IntN(4)
}
