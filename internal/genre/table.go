package genre

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/solve"
)

// table has a row for each genre, in the order of their names. Each genre's file adds its own.
var table []*Genre

// add completes a row with its parser and its solver, and puts it in the table.
func add[P puzzle.Puzzle](g Genre, read func(puzzle.Spec) (P, error), state func(P) solve.Problem) {
	var none P
	g.Rules = none.Rules()
	g.build = func(spec puzzle.Spec) (puzzle.Puzzle, solve.Problem, error) {
		p, err := read(spec)
		if err != nil {
			return nil, solve.Problem{}, err
		}
		return p, state(p), nil
	}
	table = append(table, &g)
	slices.SortFunc(table, func(a, b *Genre) int { return strings.Compare(a.Name, b.Name) })
}

// All lists the genres by name.
func All() []*Genre { return slices.Clone(table) }

// Declined lists puzzle types that contests name without publishing their rules.
func Declined() []string {
	return []string{"Alphabet Bank", "Black Hole", "Domino Bank", "Jigsaw Word Find", "M-A-Z-E", "Orienteering", "Spy Sudoku"}
}

// Fold reduces a name to its letters and digits, in lower case and without accents.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(name))
}

// Find returns the genre with a name or alias, whatever its case, spaces and hyphens.
func Find(name string) (*Genre, error) {
	folded := Fold(name)
	matches := func(other string) bool { return Fold(other) == folded }
	for _, g := range table {
		if matches(g.Name) || slices.ContainsFunc(g.Aliases, matches) || slices.ContainsFunc(translations[g.Name], matches) {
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
