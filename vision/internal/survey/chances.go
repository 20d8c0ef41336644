package survey

import (
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/internal/network"
)

// chances returns one of the network's answers for a cell of the flat board, to read or to revise.
func (s *Survey) chances(c puzzle.Cell, site string, family scene.Family) []float64 {
	head := slices.IndexFunc(network.Heads(), func(h network.Head) bool { return h.Family == string(family) && h.Site == site })
	return s.answers.At(c).Chances[head]
}

func logit(chance float64) float64 {
	chance = min(max(chance, 1e-5), 1-1e-5)
	return math.Log(chance / (1 - chance))
}

// setLogit sets the chances of no and yes.
func setLogit(chances []float64, yes float64) {
	chances[0] = 1 / (1 + math.Exp(yes))
	chances[1] = 1 - chances[0]
}

func normalise(weights []float64) {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	for i := range weights {
		weights[i] /= total
	}
}
