package source

import (
	"slices"

	"github.com/gridlens/gridlens/internal/poppler"
	"github.com/gridlens/gridlens/internal/qpdf"
)

// handMarks are the annotations that a person adds on reading. The others, such as stamps and shapes, may hold the puzzle.
var handMarks = []string{"/Ink", "/Highlight", "/Underline", "/Squiggly", "/StrikeOut", "/Caret", "/Text"}

// survey is what Poppler's tools do not tell of a PDF's pages.
type survey struct {
	units  []float64 // points a unit
	marked []bool
	print  *poppler.Document // without the marks, if there are any
}

// surveyOf takes a file that only Poppler can read to be plain.
func surveyOf(document *poppler.Document) (survey, error) {
	s := survey{units: slices.Repeat([]float64{1}, len(document.Pages)), marked: make([]bool, len(document.Pages))}
	file, pages := editable(document)
	if file == nil {
		return s, nil
	}
	defer file.Close()
	for i, page := range pages {
		s.units[i] = page.Unit()
		annotations := page.Get("/Annots").Items()
		kept := slices.DeleteFunc(slices.Clone(annotations), func(a qpdf.Object) bool { return slices.ContainsFunc(handMarks, a.Get("/Subtype").Is) })
		if s.marked[i] = len(kept) < len(annotations); s.marked[i] {
			page.Set("/Annots", file.Array(kept...))
		}
	}
	var err error
	if slices.Contains(s.marked, true) {
		s.print, err = document.Edited(file)
	}
	return s, err
}

func editable(document *poppler.Document) (*qpdf.File, []qpdf.Object) {
	file, err := document.Edit()
	if err != nil {
		return nil, nil
	}
	pages, err := file.Pages()
	if err != nil || len(pages) != len(document.Pages) {
		file.Close()
		return nil, nil
	}
	return file, pages
}
