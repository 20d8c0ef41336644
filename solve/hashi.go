package solve

import (
	"slices"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Hashi states a Hashi puzzle.
func Hashi(p *puzzle.Hashi) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		islands, straits := straitsOf(p.Islands)
		fits := bridgesAddUp(p.Islands.Pick(islands), straits)
		if !fits && !m.switchable {
			m.require()
			return
		}
		graph, ends := make([]node, len(islands)), make([][]sat.Int, len(islands))
		spanned := puzzle.NewGrid(p.Islands.Rows, p.Islands.Cols, sat.False)
		for _, s := range straits {
			count := m.NewInt(0, 2)
			b := puzzle.Bridge{From: islands[s[0]], To: islands[s[1]]}
			for b.Count = 1; b.Count <= 2; b.Count++ {
				m.showBridge(b, count.AtLeast(b.Count))
			}
			for _, c := range b.Over() {
				m.under(rule{name: "crossing", says: "bridges may not cross {at}", weight: basic}, func() { m.forbid(spanned.At(c), count.AtLeast(1)) }, c)
				spanned.Set(c, count.AtLeast(1))
			}
			for i, end := range s {
				ends[end], graph[end].exits = append(ends[end], count), append(graph[end].exits, exit{s[1-i], count.AtLeast(1)})
			}
		}
		for i, c := range islands {
			graph[i].used = sat.True
			if n := p.Islands.At(c); n != puzzle.Unknown {
				m.clue("island", func() {
					m.saying(rule{name: "number", says: "the {n} {at} has exactly {n} bridge{s}", n: n})
					m.sumIs(n, ends[i]...)
				}, c)
			}
		}
		if !fits {
			m.cluesClash()
		}
		m.under(joinRule("the islands"), func() {
			m.connectedGraph(graph)
			m.keepJoined(graph, func(n int) puzzle.Cell { return islands[n] })
		})
	}}
}

// bridgesAddUp reports whether each island's neighbours can take its bridges, and whether
// the numbers give every bridge two ends and leave enough of them to join the islands.
func bridgesAddUp(numbers []int, straits [][2]int) bool {
	room := make([]int, len(numbers))
	for _, s := range straits {
		for i, end := range s {
			if room[end] += 2; numbers[s[1-i]] == 1 {
				room[end]--
			}
		}
	}
	total := 0
	for i, n := range numbers {
		if total += n; n > room[i] {
			return false
		}
	}
	return slices.Contains(numbers, puzzle.Unknown) || total%2 == 0 && total/2 >= len(numbers)-1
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
