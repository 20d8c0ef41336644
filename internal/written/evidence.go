package written

import (
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
)

// The manners of a mark, besides the values of scene.Scribble.
const (
	usual   = ""
	inPrint = "print"
	asLine  = "line"
)

// evidence joins what several of a scene's marks say of one place. The network shares its belief in one piece of ink
// among the ways that it may be made, so their chances add up.
type evidence struct {
	weights   map[string]float64
	present   float64
	manner    string
	strongest float64
}

// add takes in one mark, as the chance of each value that it would stand for.
func (e *evidence) add(manner string, chances map[string]float64) {
	if e.weights == nil {
		e.weights = map[string]float64{}
	}
	total := 0.0
	for value, chance := range chances {
		e.weights[value] += chance
		total += chance
	}
	e.present = min(e.present+total, max(e.present, total, 0.999), 1)
	if total > e.strongest {
		e.strongest, e.manner = total, manner
	}
}

func (e *evidence) odds() scene.Odds {
	if e.present == 0 {
		return nil
	}
	total := 0.0
	for _, weight := range e.weights {
		total += weight
	}
	weights := map[string]float64{scene.Nothing: 1 - e.present}
	for value, weight := range e.weights {
		weights[value] = e.present * weight / total
	}
	return scene.Rank(weights)
}

// seldom is the odds of a mark where the rules plainly forbid one, against one elsewhere.
const seldom = 0.03

// scaled multiplies the odds of a chance.
func scaled(chance, factor float64) float64 { return chance * factor / (chance*factor + 1 - chance) }

// amongMany revises the chance of a mark on a board that has many of its kind. The network sees a few cells, and expects
// them to be bare; there its hesitation is mostly about how the mark was made.
func amongMany(chance float64) float64 {
	const expected, steepness = 3.5, 1.5
	odds := math.Pow(expected*chance/(1-chance+1e-9), steepness)
	return odds / (1 + odds)
}

// many is the count of sure marks from which a board is being worked on.
const many = 6

// weighCompany applies amongMany to the lines or borders among some places. Where even the bare edges look a little drawn,
// as dashes may, that much counts for nothing.
func weighCompany(places []place) {
	const usualBare = 0.03
	var chances []float64
	for _, p := range places {
		chances = append(chances, p.odds.Something())
	}
	if slices.Sort(chances); len(chances) < many || chances[len(chances)-many] <= sure {
		return
	}
	discount := max(usualBare/max(chances[len(chances)/5], usualBare), 0.15)
	for i, p := range places {
		if len(p.odds) > 0 {
			chance := amongMany(scaled(p.odds.Something(), discount))
			places[i].odds = scene.Rank(map[string]float64{scene.Yes: chance, scene.Nothing: 1 - chance})
		}
	}
}
