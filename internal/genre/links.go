package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/puzzle"
)

// FromPuzzlink returns the puzzle in a puzz.link URL. Its errors are link.Decode's.
func FromPuzzlink(url string) (puzzle.Spec, error) { return link.Decode(url, linkForms()) }

// Puzzlink returns the puzz.link URL of a puzzle. Its errors are link.Puzzlink's.
func Puzzlink(spec puzzle.Spec) (string, error) { return link.Puzzlink(spec, linkForms()) }

func linkForms() []link.Form {
	var forms []link.Form
	for _, g := range table {
		if form := g.Link; len(form.Names) > 0 {
			form.Genre = g.Name
			forms = append(forms, form)
		}
	}
	return forms
}
