package solve

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve/sat"
)

// Calcudoku states a Calcudoku puzzle.
func Calcudoku(p *puzzle.Calcudoku) Problem {
	return Problem{puzzle: p, state: func(m *model) {
		size := p.Regions.Rows
		digits := puzzle.MapGrid(m.latinSquare(puzzle.NewGrid(size, size, puzzle.NoClue), size), m.oneDigit)
		for _, cage := range p.Cages {
			if cage.Target == puzzle.Unknown {
				continue
			}
			m.clue("cage", func() {
				operations := cage.Operation
				if operations == "" {
					operations = puzzle.Operations
				}
				switch values := digits.Pick(cage.Cells); len(values) {
				case 1:
					m.require(values[0].is(cage.Target))
				case 2:
					m.partners(values[0], values[1], cagePartners(operations, cage.Target))
				default:
					m.arithmeticCage(values, operations, cage.Target)
				}
			}, cage.Cells...)
		}
	}}
}

// cagePartners relates the digits of a cage of two cells, which always differ.
func cagePartners(operations string, target int) relation {
	return func(k int) (others []int) {
		add := func(operation string, possible bool, other int) {
			if possible && other != k && strings.Contains(operations, operation) {
				others = append(others, other)
			}
		}
		add("+", true, target-k)
		add("-", true, k-target)
		add("-", true, k+target)
		if target > 0 {
			add("*", target%k == 0, target/k)
			add("/", k%target == 0, k/target)
			add("/", true, k*target)
		}
		return others
	}
}

// arithmeticCage requires digits to give the target by one of the operations. Once the largest
// digit is chosen, a difference fixes the sum of all the digits, and a quotient their product.
func (m *model) arithmeticCage(values []value, operations string, target int) {
	highest, _ := reachOf(values)
	var sums, products []outcome
	if strings.Contains(operations, "+") {
		sums = append(sums, outcome{target, sat.True})
	}
	if strings.Contains(operations, "*") && target > 0 {
		products = append(products, outcome{target, sat.True})
	}
	for largest := max(target, 1); largest <= highest && strings.ContainsAny(operations, "-/"); largest++ {
		present := m.Or(having(largest, values)...)
		if strings.Contains(operations, "-") {
			sums = append(sums, outcome{2*largest - target, present})
		}
		if strings.Contains(operations, "/") && target > 0 && largest%target == 0 {
			products = append(products, outcome{largest / target * largest, present})
		}
	}
	m.require(slices.Concat(m.sumsOf(values, sums), m.productsOf(values, products))...)
}
