package generate

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("meandering-words",
		recipe{attempt: func(m *maker) puzzle.Spec { return meanderingWords(m, 8, 0) }},
		recipe{variant: "tight-fit", attempt: func(m *maker) puzzle.Spec { return meanderingWords(m, 8, 0.15) }},
	)
}

// meanderingWords makes a square puzzle in which each cell is split with the given chance.
func meanderingWords(m *maker, side int, splitChance float64) puzzle.Spec {
	for {
		letters, regions := puzzle.NewGrid(side, side, puzzle.Empty), puzzle.NewGrid(side, side, 0)
		spec := puzzle.Spec{Genre: "meandering-words"}
		split := puzzle.MapGrid(regions, func(puzzle.Cell, int) bool { return m.Float64() < splitChance })
		if spec.Split = split.Where(func(is bool) bool { return is }); splitChance > 0 {
			spec.Variants = []string{"tight-fit"}
		}
		for start := range regions.All() {
			if regions.At(start) != 0 {
				continue
			}
			chain := m.chain(regions, start, len(spec.Words)+1)
			words := m.words(3, 9)
			i := slices.IndexFunc(words, func(word string) bool {
				return !slices.Contains(spec.Words, word) && writeChain(letters, split, chain, word)
			})
			if i < 0 {
				break
			}
			spec.Words = append(spec.Words, words[i])
		}
		if len(letters.Where(func(token string) bool { return token == puzzle.Empty })) > 0 || splitChance > 0 && spec.Split == nil {
			continue
		}
		spec.Words, spec.Regions = sortWords(spec.Words), puzzle.FormatRegions(regions)
		for _, c := range spec.Split {
			letters.Set(c, puzzle.Empty)
		}
		return m.thin(func() puzzle.Spec {
			spec.Grid = puzzle.FormatGrid(letters)
			return spec
		}, removable(letters)...)
	}
}

// chain makes a region of a random walk over free cells, and returns it from either end.
func (m *maker) chain(regions puzzle.Regions, start puzzle.Cell, region int) []puzzle.Cell {
	cells := []puzzle.Cell{start}
	for length := 5 + m.IntN(4); ; {
		last := cells[len(cells)-1]
		regions.Set(last, region)
		free := slices.DeleteFunc(regions.Neighbours(last), func(c puzzle.Cell) bool { return regions.At(c) != 0 })
		if len(free) == 0 || len(cells) == length {
			break
		}
		cells = append(cells, free[m.IntN(len(free))])
	}
	if m.IntN(2) == 0 {
		slices.Reverse(cells)
	}
	return cells
}

// writeChain writes a word along a chain, if it has the right length and no letter would touch its like.
func writeChain(letters puzzle.Grid[string], split puzzle.Grid[bool], chain []puzzle.Cell, word string) bool {
	written := 0
	for _, c := range chain {
		room := 1
		if split.At(c) {
			room = 2
		}
		if len(word) < room || strings.ContainsAny(strings.Join(letters.Pick(letters.Touching(c)), ""), word[:room]) {
			break
		}
		letters.Set(c, word[:room])
		word, written = word[room:], written+1
	}
	if word == "" && written == len(chain) {
		return true
	}
	for _, c := range chain {
		letters.Set(c, puzzle.Empty)
	}
	return false
}
