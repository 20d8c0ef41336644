package transcribe

import (
	"cmp"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// Choice is a mark with more than one reading.
type Choice struct {
	Key     Key
	Options []Option // likeliest first
	Taken   int
}

// Key names a choice: a cell, and which of its marks.
type Key struct {
	Cell puzzle.Cell
	Part string
}

// Option is one reading of a mark. The value of nothing at all is puzzle.Empty.
type Option struct {
	scene.Guess
	// RivalOnly is set where a wrong first reading would be dangerous, but taking this one would drop or invent a clue.
	RivalOnly bool
}

// OptionOf returns a reading that a repair may take.
func OptionOf(value string, chance float64) Option {
	return Option{Guess: scene.Guess{Value: value, Chance: chance}}
}

// Choose notes a mark's readings and returns the one to use. Asked again, it gives the same.
func (t *Transcript) Choose(key Key, options ...Option) string {
	if value, ok := t.taken[key]; ok {
		return value
	}
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(b.Chance, a.Chance) })
	taken := min(t.picks[key], len(options)-1)
	t.Choices, t.taken[key] = append(t.Choices, Choice{key, options, taken}), options[taken].Value
	return options[taken].Value
}

// chooseClue is Choose where one option may be no clue at all. A repair may drop or add a clue only if that is a near thing.
func (t *Transcript) chooseClue(key Key, options ...Option) string {
	const nearThing = 0.25
	best := slices.MaxFunc(options, func(a, b Option) int { return cmp.Compare(a.Chance, b.Chance) })
	for i, option := range options {
		options[i].RivalOnly = (option.Value == puzzle.Empty) != (best.Value == puzzle.Empty) && option.Chance < nearThing*best.Chance
	}
	return t.Choose(key, options...)
}

var nouns = map[scene.Family]string{scene.Place: "square", scene.Shade: "shading", scene.Pointer: "arrow", scene.Caged: "cage", scene.Medal: "circle"}

// keyOf names a mark as a message would.
func keyOf(site scene.Site, family scene.Family) Key {
	noun := cmp.Or(nouns[family], string(family))
	switch {
	case site == scene.In(site.Cell()):
		return Key{site.Cell(), noun}
	case !site.IsEdge():
		return Key{site.Cell(), noun + " on the top left corner"}
	case site.Across() == puzzle.Right:
		return Key{site.Cell(), noun + " on the right side"}
	}
	return Key{site.Cell(), noun + " on the bottom side"}
}

func optionsOf(odds scene.Odds) []Option {
	options := make([]Option, len(odds))
	for i, g := range odds {
		options[i] = OptionOf(cmp.Or(g.Value, puzzle.Empty), g.Chance)
	}
	return options
}

// Take reads a mark that is a clue if it has one of some values, and then claims it. Otherwise it returns Nothing.
func (t *Transcript) Take(site scene.Site, family scene.Family, values ...string) string {
	odds := t.Scene.At(site, family)
	if len(odds) == 0 || odds.Of(values...) == 0 {
		return scene.Nothing
	}
	// A true sign is plainly one or another. A ragged line looks a little like them all.
	if family == scene.Sign && odds[0].Chance < 0.6 && odds.Best() != scene.Nothing {
		weights := map[string]float64{scene.Nothing: odds[0].Chance / 2}
		for _, g := range odds {
			weights[g.Value] += g.Chance
		}
		odds = scene.Rank(weights)
	}
	value := t.chooseClue(keyOf(site, family), optionsOf(odds)...)
	if !slices.Contains(values, value) {
		return scene.Nothing
	}
	t.Claim(site, family)
	return value
}

// Is decides something about the board's layout that has a chance, such as whether a line is bold.
func (t *Transcript) Is(key Key, chance float64, yes, no string) bool {
	const settled = 0.002
	if chance < settled || chance > 1-settled {
		return chance > 0.5
	}
	return t.Choose(key, OptionOf(yes, chance), OptionOf(no, 1-chance)) == yes
}

// Likely returns the likeliest value of a cell's mark, without making it a choice.
func (t *Transcript) Likely(c puzzle.Cell, family scene.Family) string {
	return t.Scene.At(scene.In(c), family).Best()
}
