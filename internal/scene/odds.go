package scene

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Guess is one value, with the chance that it is right.
type Guess struct {
	Value  string  `json:"value"`
	Chance float64 `json:"chance"`
}

// Odds lists the values that a mark may have, likeliest first. An empty list is surely Nothing.
type Odds []Guess

// Sure returns the odds of a value that is beyond doubt.
func Sure(value string) Odds { return Odds{{value, 1}} }

// Rank returns the odds of values with these weights, to four places. Values that round to no chance are left out.
func Rank(weights map[string]float64) Odds {
	odds, total := make(Odds, 0, len(weights)), 0.0
	for value, weight := range weights {
		odds = append(odds, Guess{value, weight})
	}
	slices.SortFunc(odds, func(a, b Guess) int {
		return cmp.Or(cmp.Compare(b.Chance, a.Chance), strings.Compare(a.Value, b.Value))
	})
	for _, g := range odds {
		total += g.Chance
	}
	for i := range odds {
		odds[i].Chance = math.Floor(1e4*odds[i].Chance/total) / 1e4
	}
	return slices.DeleteFunc(odds, func(g Guess) bool { return !(g.Chance > 0) })
}

// Best returns the likeliest value.
func (o Odds) Best() string {
	if len(o) == 0 {
		return Nothing
	}
	return o[0].Value
}

// Of returns the chance of any of some values.
func (o Odds) Of(values ...string) float64 {
	if len(o) == 0 && slices.Contains(values, Nothing) {
		return 1
	}
	chance := 0.0
	for _, g := range o {
		if slices.Contains(values, g.Value) {
			chance += g.Chance
		}
	}
	return chance
}

// Something returns the chance that there is a mark at all.
func (o Odds) Something() float64 { return 1 - o.Of(Nothing) }

// Some fonts print these pairs alike.
var twins = map[string]string{"0": "O", "O": "0", "1": "I", "I": "1"}

// Among returns the odds of a text, given that only some texts make sense. Knowing that makes the others less
// likely, but not impossible: so the chances add up to less than 1, and to little when the ink is something else.
func (o Odds) Among(allowed func(string) bool) Odds {
	const otherText, noText, rest = 0.1, 0.4, "\x00"
	weights := map[string]float64{rest: noText * o.Of(Nothing)}
	for _, g := range o {
		switch twin := twins[g.Value]; {
		case g.Value == Nothing:
		case allowed(g.Value):
			weights[g.Value] += g.Chance
		case twin != "" && allowed(twin):
			weights[twin] += g.Chance
		default:
			weights[rest] += otherText * g.Chance
		}
	}
	return slices.DeleteFunc(Rank(weights), func(g Guess) bool { return g.Value == rest })
}
