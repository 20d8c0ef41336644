// Package genre is the one table of genres. It joins each genre's parser to its solver,
// tells a board's genre, and repairs a reading with the solver as referee.
package genre

import (
	"embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

// Genre is one row of the table.
type Genre struct {
	Name      string   `json:"name"`
	Title     string   `json:"title"`
	Aliases   []string `json:"aliases,omitempty"`
	Variants  []string `json:"variants,omitempty"`
	Optimizer string   `json:"optimizer,omitempty"` // the optimizer's rule
	Rules     string   `json:"rules"`

	transcribe func(*transcribe.Sheet)
	build      func(puzzle.Spec) (puzzle.Puzzle, solve.Problem, error)
}

// define completes a row with its reader of marks, its parser and its solver.
func define[P puzzle.Puzzle](g Genre, marks func(*transcribe.Sheet), read func(puzzle.Spec) (P, error), state func(P) solve.Problem) *Genre {
	var none P
	g.Rules, g.transcribe = none.Rules(), marks
	g.build = func(spec puzzle.Spec) (puzzle.Puzzle, solve.Problem, error) {
		p, err := read(spec)
		if err != nil {
			return nil, solve.Problem{}, err
		}
		return p, state(p), nil
	}
	return &g
}

// All lists the genres by name.
func All() []*Genre { return slices.Clone(table) }

// Declined lists puzzle types that contests name without publishing their rules.
func Declined() []string {
	return []string{"Alphabet Bank", "Black Hole", "Domino Bank", "Jigsaw Word Find", "M-A-Z-E", "Orienteering", "Spy Sudoku"}
}

// fold reduces a name to its letters and digits, in lower case.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// Find returns the genre with a name or alias, whatever its case, spaces and hyphens.
func Find(name string) (*Genre, error) {
	folded := fold(name)
	matches := func(other string) bool { return fold(other) == folded }
	for _, g := range table {
		if matches(g.Name) || slices.ContainsFunc(g.Aliases, matches) {
			return g, nil
		}
	}
	if folded == "" {
		return nil, fmt.Errorf("genre: it is missing; `gridlens genres` lists the names")
	}
	if i := slices.IndexFunc(Declined(), matches); i >= 0 {
		return nil, fmt.Errorf("%w: the rules of %s are not published", parse.ErrUnsupported, Declined()[i])
	}
	return nil, fmt.Errorf("%w: no genre is called %.40q; `gridlens genres` lists the names", parse.ErrUnsupported, name)
}

//go:embed examples/*.json
var examples embed.FS

// Example returns a small puzzle with one solution, of a genre or a variant by name.
func Example(name string) (puzzle.Spec, error) {
	var spec puzzle.Spec
	data, err := examples.ReadFile("examples/" + name + ".json")
	if err == nil {
		err = json.Unmarshal(data, &spec)
	}
	return spec, err
}
