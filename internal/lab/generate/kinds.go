package generate

import (
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

// recipe makes the plain form of a genre, or that with a variant or the optimizer rule.
type recipe struct {
	variant  string
	optimize bool
	// attempt returns a puzzle that may or may not be unique; Make tries until one is.
	attempt func(*maker) puzzle.Spec
}

// recipes are keyed by the genre's name. Each genre's file adds its own.
var recipes = map[string][]recipe{}

func add(name string, r ...recipe) { recipes[name] = append(recipes[name], r...) }

// Kind is a genre with its variants or optimizer.
type Kind struct {
	Name  string // such as "snake-first-seen" or "tapa-optimizer"
	Title string // as a booklet heads it, such as "Snake (First Seen)"
	recipe
}

// Kinds lists every kind that can be made, in the order of the genres.
func Kinds() []Kind {
	var kinds []Kind
	for _, g := range genre.All() {
		for _, r := range recipes[g.Name] {
			kind := Kind{g.Name, g.Title, r}
			if v, known := genre.FindVariant(r.variant); known {
				kind.Name, kind.Title = kind.Name+"-"+v.Name, kind.Title+" ("+v.Title+")"
			}
			if r.optimize {
				kind.Name, kind.Title = kind.Name+"-optimizer", kind.Title+" (Optimizer)"
			}
			kinds = append(kinds, kind)
		}
	}
	return kinds
}
