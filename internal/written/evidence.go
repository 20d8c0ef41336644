package written

import "github.com/gridlens/gridlens/internal/scene"

// The manners of a mark, besides the values of scene.Scribble.
const (
	usual   = ""
	inPrint = "print"
	asLine  = "line"
)

// evidence joins what several of a scene's marks say of one place. Any of them may be the ink that is there.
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
	e.present += (1 - e.present) * min(total, 1)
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

// scaled multiplies the odds of a chance.
func scaled(chance, factor float64) float64 { return chance * factor / (chance*factor + 1 - chance) }
