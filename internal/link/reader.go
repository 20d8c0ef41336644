package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// reader builds a puzzle from a link. It keeps the first fault, after which it has nothing left to read.
type reader struct {
	rest       string
	rows, cols int
	spec       puzzle.Spec
	err        error
}

func (r *reader) stop(err error) {
	if r.rest = ""; r.err == nil {
		r.err = err
	}
}

func (r *reader) fail(format string, args ...any) {
	r.stop(fmt.Errorf("the link is damaged: %s", fmt.Sprintf(format, args...)))
}

// decline reports something that puzz.link allows and gridlens does not.
func (r *reader) decline(format string, args ...any) {
	r.stop(fmt.Errorf("%w: the link's %s has %s", ErrUnsupported, r.spec.Genre, fmt.Sprintf(format, args...)))
}

// more reports whether anything is left, and fails if not.
func (r *reader) more() bool {
	if r.rest == "" {
		r.fail("it ends early; copy all of it")
	}
	return r.rest != ""
}

// skip passes over a prefix, if it is there.
func (r *reader) skip(prefix string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, prefix)
	return found
}

// expect requires a prefix.
func (r *reader) expect(prefix string) {
	if r.more() && !r.skip(prefix) {
		r.fail("expected %q at %.20q", prefix, r.rest)
	}
}

// field reads up to and over the next slash.
func (r *reader) field() (text string) {
	r.more()
	text, r.rest, _ = strings.Cut(r.rest, "/")
	return text
}

// count reads a field that is a decimal number. After a fault it returns low.
func (r *reader) count(name string, low, high int) int {
	text := r.field()
	n, err := strconv.Atoi(text)
	if err != nil || n < low || n > high {
		r.fail("its %s must be from %d to %d, not %.20q", name, low, high, text)
		return low
	}
	return n
}

// digits reads a number of a fixed length. After a fault it returns 0.
func (r *reader) digits(length, base int) int {
	n := 0
	for range length {
		if !r.more() {
			return 0
		}
		digit := strings.IndexByte(base36[:base], r.rest[0])
		if digit < 0 {
			r.fail("it makes no sense from %.20q on", r.rest)
			return 0
		}
		n, r.rest = n*base+digit, r.rest[1:]
	}
	return n
}

// sequence reads n tokens, among which a letter stands for a run of empty ones.
func (r *reader) sequence(n int, c Cipher) []string {
	tokens := slices.Repeat([]string{puzzle.Empty}, n)
	for i := 0; i < n && r.more(); i++ {
		if next := r.rest[0]; c.gap <= next && next <= 'z' {
			i, r.rest = i+int(next-c.gap), r.rest[1:]
		} else {
			tokens[i] = c.read(r)
		}
	}
	return tokens
}

// packed reads n values, several to a character.
func (r *reader) packed(n int, p packing) []int {
	values := make([]int, 0, n+p.each)
	for len(values) < n {
		group := r.digits(1, p.base)
		for weight := p.base / p.values; weight > 0; weight /= p.values {
			values = append(values, group/weight%p.values)
		}
	}
	return values[:n]
}

// setCells puts tokens in the grid, in reading order. An empty one leaves its cell as it is.
func (r *reader) setCells(tokens []string) {
	grid := gridOf(r.cols, strings.Fields(strings.Join(r.spec.Grid, " ")))
	for c, token := range gridOf(r.cols, tokens).All() {
		if token != puzzle.Empty {
			grid.Set(c, token)
		}
	}
	r.spec.Grid = puzzle.FormatGrid(grid)
}

// setSide stores the clues of a side, unless all are empty.
func (r *reader) setSide(side puzzle.Direction, tokens []string) {
	if slices.ContainsFunc(tokens, func(token string) bool { return strings.Trim(token, "./") != "" }) {
		*r.spec.Side(side) = strings.Join(tokens, " ")
	}
}

// gridOf arranges values that are in reading order.
func gridOf[T any](cols int, values []T) puzzle.Grid[T] {
	return puzzle.MapGrid(puzzle.NewGrid(len(values)/cols, cols, false), func(c puzzle.Cell, _ bool) T { return values[c.Row*cols+c.Col] })
}
