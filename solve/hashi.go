package solve

import (
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Hashi states a Hashi puzzle.
func Hashi(p *puzzle.Hashi) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		islands, straits := straitsOf(p.Islands)
		graph, ends := make([]node, len(islands)), make([][]sat.Int, len(islands))
		spanned := puzzle.NewGrid(p.Islands.Rows, p.Islands.Cols, sat.False)
		for _, s := range straits {
			count := m.NewInt(0, 2)
			b := puzzle.Bridge{From: islands[s[0]], To: islands[s[1]]}
			for b.Count = 1; b.Count <= 2; b.Count++ {
				m.showBridge(b, count.AtLeast(b.Count))
			}
			for _, c := range b.Over() {
				m.forbid(spanned.At(c), count.AtLeast(1))
				spanned.Set(c, count.AtLeast(1))
			}
			for i, end := range s {
				ends[end], graph[end].exits = append(ends[end], count), append(graph[end].exits, exit{s[1-i], count.AtLeast(1)})
			}
		}
		total, known := 0, true
		for i, c := range islands {
			n := p.Islands.At(c)
			if graph[i].used, total, known = sat.True, total+n, known && n != puzzle.Unknown; n != puzzle.Unknown {
				m.clue("island", func() { m.sumIs(n, ends[i]...) }, c)
			}
		}
		// Each bridge has two ends, and a network needs a bridge for each island but one.
		if known && (total%2 != 0 || total/2 < len(islands)-1) {
			m.cluesClash()
		}
		m.connectedGraph(graph)
	}}
}

// straitsOf lists the islands in reading order, and by their indexes the pairs that face each other.
func straitsOf(numbers puzzle.Grid[int]) (islands []puzzle.Cell, straits [][2]int) {
	islands = numbers.Where(func(n int) bool { return n != puzzle.NoClue })
	above := make([]int, numbers.Cols) // the last island of each column, from 1
	for i, c := range islands {
		if above[c.Col] > 0 {
			straits = append(straits, [2]int{above[c.Col] - 1, i})
		}
		if above[c.Col] = i + 1; i > 0 && islands[i-1].Row == c.Row {
			straits = append(straits, [2]int{i - 1, i})
		}
	}
	return islands, straits
}
