package link

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// writer builds a link's body. Each section takes what it writes out of spec and
// grid, so whatever is left at the end is something that puzz.link cannot express.
type writer struct {
	spec puzzle.Spec
	grid puzzle.Grid[string]
	body strings.Builder
	err  error
}

func (w *writer) fail(format string, args ...any) {
	if w.err == nil {
		w.err = fmt.Errorf(format, args...)
	}
}

func (w *writer) refuse(format string, args ...any) {
	w.fail("%w: puzz.link cannot express %s; a Penpa+ link can", ErrUnsupported, fmt.Sprintf(format, args...))
}

func (w *writer) add(text string) { w.body.WriteString(text) }

// take returns a field and clears it.
func take[T any](field *T) (value T) {
	value, *field = *field, value
	return value
}

// split cuts rows into tokens.
func (w *writer) split(field string, rows []string) puzzle.Grid[string] {
	var tokens []string
	cols := 0
	for i, row := range rows {
		if tokens = append(tokens, strings.Fields(row)...); i == 0 {
			cols = len(tokens)
		}
		if len(tokens) != (i+1)*cols {
			cols = 0
			break
		}
	}
	if cols == 0 || max(cols, len(rows)) > puzzle.MaxSide {
		w.fail("%s: expected rows of equal length, at most %d by %d", field, puzzle.MaxSide, puzzle.MaxSide)
		return puzzle.Grid[string]{}
	}
	return gridOf(cols, tokens)
}

// takeCells returns the grid's tokens in reading order, and clears them. Those that fail the test stay, and count as empty.
func (w *writer) takeCells(test func(string) bool) []string {
	tokens := slices.Repeat([]string{puzzle.Empty}, w.grid.Rows*w.grid.Cols)
	for _, c := range w.grid.Where(test) {
		tokens[c.Row*w.grid.Cols+c.Col] = w.grid.At(c)
		w.grid.Set(c, puzzle.Empty)
	}
	return tokens
}

// takeSide returns the clues of a side, one a row or column.
func (w *writer) takeSide(side puzzle.Direction) []string {
	tokens, n := strings.Fields(take(w.spec.Side(side))), lanes(side, w.grid.Rows, w.grid.Cols)
	if len(tokens) == n {
		return tokens
	}
	if len(tokens) > 0 {
		w.fail("a side has %d clues for %d rows or columns", len(tokens), n)
	}
	return slices.Repeat([]string{puzzle.Empty}, n)
}

// lanes returns how many clues a side of a board has.
func lanes(side puzzle.Direction, rows, cols int) int {
	if side == puzzle.Up || side == puzzle.Down {
		return cols
	}
	return rows
}

// sequence is the reverse of reader.sequence.
func (w *writer) sequence(tokens []string, c Cipher) {
	run := 0
	for _, token := range tokens {
		if token == puzzle.Empty {
			run++
			continue
		}
		code := c.write(token)
		if code == "" {
			w.refuse("the clue %.20q", token)
		}
		w.add(gapCode(take(&run), c.gap) + code)
	}
	w.add(gapCode(run, c.gap))
}

// gapCode writes a run of empty places, with first for a run of one.
func gapCode(run int, first byte) string {
	letters := base36[strings.IndexByte(base36, first):]
	code := strings.Repeat("z", run/len(letters))
	if rest := run % len(letters); rest > 0 {
		code += letters[rest-1 : rest]
	}
	return code
}

// pack is the reverse of reader.packed.
func pack(values []int, p packing) string {
	var code []byte
	for group := range slices.Chunk(values, p.each) {
		sum, weight := 0, p.base
		for _, value := range group {
			weight /= p.values
			sum += value * weight
		}
		code = append(code, base36[sum])
	}
	return string(code)
}
