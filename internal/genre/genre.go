// Package genre is the one table of genres. A genre's file holds its row, which joins its
// reader of marks, its parser, its solver and its form in a link.
package genre

import (
	"embed"
	"encoding/json"
	"slices"

	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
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

	// A puzzle of the genre shows at least one of these kinds of mark. It is empty if every clue may lie beside the board.
	Needs  transcribe.Marks             `json:"-"`
	Reader func(*transcribe.Transcript) `json:"-"`
	Link   link.Form                    `json:"-"` // empty if puzz.link lacks the genre
	Clues  Clues                        `json:"-"`
	Piece  Piece                        `json:"-"` // empty unless an answer is made of little pictures

	build func(puzzle.Spec) (puzzle.Puzzle, solve.Problem, error)
}

// Piece is what a puzzler places in cells, such as a star. Genres share its token, so the row tells hints what it means.
type Piece struct {
	Token, Name string
	Kind        puzzle.Kind
}

// Takes reports whether the genre can have all the variants, by name or alias.
func (g *Genre) Takes(variants []string) bool {
	return !slices.ContainsFunc(variants, func(name string) bool {
		v, _ := FindVariant(name)
		return !slices.Contains(g.Variants, v.Name)
	})
}

// Fits reports whether a board with such marks could be a puzzle of the genre. A variant's marks may be its only clues.
func (g *Genre) Fits(marks transcribe.Marks) bool {
	return g.Needs == 0 && marks != transcribe.IslandMarks || marks&g.Needs != 0 || marks&transcribe.OrnamentMarks != 0 && len(g.Variants) > 0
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
