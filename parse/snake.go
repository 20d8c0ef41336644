package parse

import (
	"cmp"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Snake parses a Snake puzzle.
func Snake(spec puzzle.Spec) (*puzzle.Snake, error) {
	f := newFields(spec)
	p := &puzzle.Snake{FirstSeen: f.variant("first-seen"), Optimize: f.optimize()}
	regions := f.variant("regions")
	p.Parts = puzzle.MapGrid(f.tokens, func(_ puzzle.Cell, token string) puzzle.SnakePart {
		part, _ := cutSnakePart(token)
		if regions && part == puzzle.SnakeBody {
			return puzzle.SnakeEnd // The rules of Regions have one kind of circle.
		}
		return part
	})
	expected := `".", "@" or "o" (a number needs the variant "regions")`
	if regions {
		expected = `".", "@", "o", or a count of cells with or without a circle before it`
	}
	_, count := numberClue(0, f.rows*f.cols)
	p.Numbers = cellsOf(f, expected, func(token string) (int, bool) {
		_, rest := cutSnakePart(token)
		n, ok := count(cmp.Or(rest, puzzle.Empty))
		return n, ok && (regions && n != puzzle.NoClue || rest == "" || token == puzzle.Empty)
	})
	p.Sides = f.sideNumbers(0, max(f.rows, f.cols))
	if regions {
		p.Regions = f.regions()
	}
	p.Variants = f.valueVariants("clone")
	return finish(f, p)
}

// cutSnakePart takes the circle, if there is one, off the front of a token.
func cutSnakePart(token string) (puzzle.SnakePart, string) {
	if rest, found := strings.CutPrefix(token, "@"); found {
		return puzzle.SnakeEnd, rest
	}
	if rest, found := strings.CutPrefix(token, "o"); found {
		return puzzle.SnakeBody, rest
	}
	return 0, token
}
