package parse

import (
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Tapa parses a Tapa puzzle.
func Tapa(spec puzzle.Spec) (*puzzle.Tapa, error) {
	f := newFields(spec)
	runs := cellsOf(f, `".", "0", or lengths such as "1,3" or "2,?" that fit around a cell`, tapaClue)
	return finish(f, &puzzle.Tapa{Runs: runs, Variants: f.valueVariants("palindrome"), Optimize: f.optimize()})
}

func tapaClue(token string) ([]int, bool) {
	const ring = 8
	switch token {
	case puzzle.Empty:
		return nil, true
	case "0":
		return []int{0}, true
	}
	var runs []int
	needed := 0 // each run with the gap after it
	for text := range strings.SplitSeq(token, ",") {
		n, ok := number(text, 1, ring)
		if text == "?" {
			n, ok = puzzle.Unknown, true
		}
		runs, needed = append(runs, n), needed+max(n, 1)+1
		if !ok || len(runs) > 1 && needed > ring {
			return nil, false
		}
	}
	return runs, true
}
