// Package parse builds typed puzzles from their JSON form.
package parse

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// ErrUnsupported marks a puzzle that is well formed but asks for rules that its genre does not have.
var ErrUnsupported = errors.New("unsupported")

// maxNumber bounds every number in a puzzle, well above what the largest board can use.
const maxNumber = 99999

// fields reads a Spec for a genre. It keeps the first fault, and notes what was
// asked for, so that a field or variant that the genre would ignore is refused.
type fields struct {
	spec       puzzle.Spec
	rows, cols int
	tokens     puzzle.Grid[string]
	used       []string
	variants   []string
	err        error
}

func newFields(spec puzzle.Spec) *fields {
	f := &fields{spec: spec, used: []string{"genre", "variants", "grid"}}
	f.tokens = f.split("grid", spec.Grid)
	f.rows, f.cols = f.tokens.Rows, f.tokens.Cols
	return f
}

// finish returns the puzzle, unless something was wrong or left over.
func finish[P any](f *fields, p *P) (*P, error) {
	for _, name := range f.spec.Variants {
		if !slices.Contains(f.variants, name) {
			return nil, fmt.Errorf("%w: %s has no variant %.40q", ErrUnsupported, f.spec.Genre, name)
		}
	}
	if f.spec.Optimize && !slices.Contains(f.used, "optimize") {
		return nil, fmt.Errorf("%w: %s has no optimizer rule", ErrUnsupported, f.spec.Genre)
	}
	for field, value := range reflect.ValueOf(f.spec).Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		empty := value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0
		if !empty && !slices.Contains(f.used, name) {
			f.fail(name, "it means nothing in this %s; remove it, or name the variant that uses it", f.spec.Genre)
		}
	}
	if f.err != nil {
		return nil, f.err
	}
	return p, nil
}

// use notes that the genre reads these fields.
func (f *fields) use(names ...string) { f.used = append(f.used, names...) }

func (f *fields) fail(field, format string, args ...any) {
	if f.err == nil {
		f.err = fmt.Errorf("%s: %s", field, fmt.Sprintf(format, args...))
	}
}

func (f *fields) failAt(field string, c puzzle.Cell, format string, args ...any) {
	f.fail(field+", "+c.String(), format, args...)
}

// variant reports whether the puzzle has a variant that the genre knows.
func (f *fields) variant(name string) bool {
	f.variants = append(f.variants, name)
	return slices.Contains(f.spec.Variants, name)
}

func (f *fields) optimize() bool {
	f.use("optimize")
	return f.spec.Optimize
}

// split cuts rows into tokens. After a fault it returns a grid without cells.
func (f *fields) split(field string, rows []string) puzzle.Grid[string] {
	if len(rows) == 0 {
		f.fail(field, "it is missing")
		return puzzle.Grid[string]{}
	}
	cols := len(strings.Fields(rows[0]))
	if len(rows) > puzzle.MaxSide || cols > puzzle.MaxSide {
		f.fail(field, "%d by %d is larger than the limit of %d by %d", len(rows), cols, puzzle.MaxSide, puzzle.MaxSide)
		return puzzle.Grid[string]{}
	}
	grid := puzzle.NewGrid(len(rows), cols, "")
	for r, row := range rows {
		tokens := strings.Fields(row)
		switch {
		case len(tokens) == 0:
			f.fail(field, "row %d is empty", r+1)
			return puzzle.Grid[string]{}
		case len(tokens) != cols:
			f.fail(field, "row %d has %d cells, but row 1 has %d", r+1, len(tokens), cols)
			return puzzle.Grid[string]{}
		}
		for c, token := range tokens {
			grid.Set(puzzle.Cell{Row: r, Col: c}, token)
		}
	}
	return grid
}

// cellsOf converts each token of the grid. expected describes the tokens that convert accepts.
func cellsOf[T any](f *fields, expected string, convert func(token string) (T, bool)) puzzle.Grid[T] {
	return puzzle.MapGrid(f.tokens, func(c puzzle.Cell, token string) T {
		value, ok := convert(token)
		if !ok {
			f.failAt("grid", c, "expected %s, not %.20q", expected, token)
		}
		return value
	})
}

// sidesOf converts each token of the four sides.
func sidesOf[T any](f *fields, expected string, convert func(token string) (T, bool)) puzzle.Sides[T] {
	var sides puzzle.Sides[T]
	for _, side := range puzzle.Directions() {
		field := [4]string{"top", "right", "bottom", "left"}[side]
		f.use(field)
		lane, want := "column", f.cols
		if side == puzzle.Left || side == puzzle.Right {
			lane, want = "row", f.rows
		}
		tokens := strings.Fields(*f.spec.Side(side))
		if len(tokens) != 0 && len(tokens) != want {
			f.fail(field, "it has %d clues, but the grid has %d %ss", len(tokens), want, lane)
			continue
		}
		for i, token := range tokens {
			value, ok := convert(token)
			if !ok {
				f.fail(fmt.Sprintf("%s, %s %d", field, lane, i+1), "expected %s, not %.20q", expected, token)
			}
			sides[side] = append(sides[side], value)
		}
	}
	return sides
}

// number reads digits that make a number from low to high.
func number(token string, low, high int) (int, bool) {
	n, err := strconv.ParseUint(token, 10, 31)
	return int(n), err == nil && low <= int(n) && int(n) <= min(high, maxNumber)
}

// numberClue describes and converts tokens that are empty, "?" or a number from low to high.
func numberClue(low, high int) (string, func(string) (int, bool)) {
	return fmt.Sprintf(`".", "?" or a number from %d to %d`, low, high), func(token string) (int, bool) {
		switch token {
		case puzzle.Empty:
			return puzzle.NoClue, true
		case "?":
			return puzzle.Unknown, true
		}
		return number(token, low, high)
	}
}

// numbers reads a grid of number clues.
func (f *fields) numbers(low, high int) puzzle.Grid[int] {
	expected, convert := numberClue(low, high)
	return cellsOf(f, expected, convert)
}

// sideNumbers reads number clues around the board.
func (f *fields) sideNumbers(low, high int) puzzle.Sides[int] {
	expected, convert := numberClue(low, high)
	return sidesOf(f, expected, convert)
}

// blank requires a grid without clues.
func (f *fields) blank() {
	cellsOf(f, `"."`, func(token string) (bool, bool) { return true, token == puzzle.Empty })
}

func (f *fields) square() {
	if f.rows != f.cols {
		f.fail("grid", "it must be square, not %d by %d", f.rows, f.cols)
	}
}

// regions reads the bold regions, each of which must be in one piece.
func (f *fields) regions() puzzle.Regions {
	f.use("regions")
	labels := f.split("regions", f.spec.Regions)
	if labels.Rows != f.rows || labels.Cols != f.cols {
		f.fail("regions", "it is %d by %d, but the grid is %d by %d", labels.Rows, labels.Cols, f.rows, f.cols)
		return puzzle.NewGrid(f.rows, f.cols, 1)
	}
	regions := numberRegions(labels)
	seen := map[int]bool{}
	for _, area := range regions.Areas(func(int) bool { return true }, func(a, b puzzle.Cell) bool { return regions.At(a) == regions.At(b) }) {
		c := area[0]
		switch n := regions.At(c); {
		case n == 0 && f.tokens.At(c) != puzzle.OffBoard:
			f.failAt("regions", c, "this cell of the board is in no region")
		case n != 0 && seen[n]:
			f.failAt("regions", c, "region %.20q is in more than one piece", labels.At(c))
		}
		seen[regions.At(c)] = true
	}
	return regions
}

// numberRegions numbers labels in order of first appearance.
func numberRegions(labels puzzle.Grid[string]) puzzle.Regions {
	numbers := map[string]int{puzzle.OffBoard: 0}
	return puzzle.MapGrid(labels, func(_ puzzle.Cell, label string) int {
		if _, known := numbers[label]; !known {
			numbers[label] = len(numbers)
		}
		return numbers[label]
	})
}

// onBoard requires the cells that a field names to be part of the board.
func (f *fields) onBoard(field string, cells ...puzzle.Cell) bool {
	for _, c := range cells {
		if !f.tokens.Has(c) || f.tokens.At(c) == puzzle.OffBoard {
			f.fail(field, "[%d, %d] (%v) is not on the board", c.Row, c.Col, c)
			return false
		}
	}
	return true
}
