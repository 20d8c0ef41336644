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
		if !m.switchable && slices.ContainsFunc(p.Cages, func(cage puzzle.CalcudokuCage) bool { return possibleOperations(cage, size) == "" }) {
			m.require()
			return
		}
		digits := puzzle.MapGrid(m.latinSquare(puzzle.NewGrid(size, size, puzzle.NoClue), size), m.oneDigit)
		for _, cage := range p.Cages {
			if cage.Target == puzzle.Unknown {
				continue
			}
			m.clue("cage", func() {
				m.saying(rule{name: "cage", says: cageWords[cage.Operation], n: cage.Target})
				operations := possibleOperations(cage, size)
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

var cageWords = map[string]string{
	"":  "the cage {at} must make {n}",
	"+": "the cage {at} adds up to {n}",
	"-": "the cage {at} has a difference of {n}",
	"*": "the cage {at} multiplies to {n}",
	"/": "the cage {at} has a quotient of {n}",
}

// possibleOperations lists those that a cage allows, less any that plainly cannot give its target. That refutes most numbers
// of other genres at once: the digits in one row or column differ, which keeps a large cage's sum and product high.
func possibleOperations(cage puzzle.CalcudokuCage, highest int) (operations string) {
	if cage.Target == puzzle.Unknown {
		return puzzle.Operations
	}
	sum, product := 0.0, 0.0 // the least that they can be
	for axis := range 2 {
		inLane := make([]float64, highest)
		laneSum, laneProduct := 0.0, 1.0
		for _, c := range cage.Cells {
			digit := &inLane[[2]int{c.Row, c.Col}[axis]]
			*digit++
			laneSum, laneProduct = laneSum+*digit, laneProduct*(*digit)
		}
		sum, product = max(sum, laneSum), max(product, laneProduct)
	}
	target, top := float64(cage.Target), float64(highest)
	for i, reachable := range []bool{sum <= target, sum <= 2*top-target, product <= target, product*target <= top*top} {
		if operation := "+-*/"[i : i+1]; reachable && (cage.Operation == "" || cage.Operation == operation) {
			operations += operation
		}
	}
	return operations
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
