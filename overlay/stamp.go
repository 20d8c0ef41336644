package overlay

import (
	"fmt"
	"slices"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/internal/poppler"
	"github.com/gridlens/gridlens/internal/qpdf"
	"github.com/gridlens/gridlens/puzzle"
)

// method is a way to put a stamp on a page. The first changes least, and is kept by most programs.
type method int

const (
	appended  method = iota // after the page's own content
	enclosed                // the same, with that content in a form, whose unbalanced q and Q cannot reach out
	annotated               // over the page's annotations
	methods
)

// stamp is all that is added to one page of a PDF.
type stamp struct {
	number          int
	page            poppler.Page
	unit            float64       // points a unit of the page
	onPaper, onDark paint.Drawing // in points, from the top left of the page as it is shown
	method          method
	proof           proof
}

func (s *stamp) apply(file *qpdf.File, page qpdf.Object) error {
	form, box := s.form(file)
	if s.method == annotated {
		const printedAndFixed = 4 | 64 // Ghostscript hides an annotation that is locked too
		annotation := file.Parse(fmt.Sprintf("<</Type/Annot/Subtype/Stamp/Contents(Answers)/F %d/Rect%s>>", printedAndFixed, box))
		annotation.Set("/AP", file.Parse("<<>>").Set("/N", form)).Set("/P", page)
		page.Set("/Annots", file.Array(append(page.Get("/Annots").Items(), annotation.Indirect())...))
		return nil
	}
	// Pages may share their resources, so this one gets a copy.
	shared := page.Get("/Resources")
	forms := shared.Get("/XObject").Clone()
	page.Set("/Resources", shared.Clone().Set("/XObject", forms))
	own := page.Get("/Contents").Items()
	if s.method == enclosed {
		content, err := page.Content()
		if err != nil {
			return err
		}
		const edge = 32767 // the page's own edge does the clipping
		whole := file.Stream("<</Type/XObject/Subtype/Form/BBox"+rectangle(-edge, -edge, edge, edge)+">>", content)
		own = []qpdf.Object{file.Stream("<<>>", []byte(addForm(forms, whole.Set("/Resources", shared))+" Do"))}
	}
	first, last := file.Stream("<<>>", []byte("q")), file.Stream("<<>>", []byte("\nQ "+addForm(forms, form)+" Do"))
	page.Set("/Contents", file.Array(slices.Concat([]qpdf.Object{first}, own, []qpdf.Object{last})...))
	return nil
}

// addForm files a form under a name that is still free, and returns the name.
func addForm(forms, form qpdf.Object) string {
	name := "/Gridlens"
	for i := 2; !forms.Get(name).IsNull(); i++ {
		name = fmt.Sprint("/Gridlens", i)
	}
	forms.Set(name, form)
	return name
}

// form returns the stamp in the page's own axes, and its bounds there. Each drawing is a transparency group,
// which blends with the page as a whole and not with itself.
func (s *stamp) form(file *qpdf.File) (qpdf.Object, string) {
	m := s.matrix()
	content := fmt.Appendf(nil, "%.8f %.8f %.8f %.8f %.3f %.3f cm", m[0], m[1], m[2], m[3], m[4], m[5])
	groups := file.Parse("<<>>")
	for i, drawing := range []paint.Drawing{s.onPaper, s.onDark} {
		if blend := []string{"/Multiply", "/Screen"}[i]; len(drawing) > 0 {
			box := drawing.Bounds().Grow(1)
			groups.Set(blend, file.Stream("<</Type/XObject/Subtype/Form/Resources<<>>/Group<</S/Transparency/I true/CS/DeviceRGB>>/BBox"+
				rectangle(box.Min.X, box.Min.Y, box.Max.X, box.Max.Y)+">>", drawing.PDF()))
			content = fmt.Appendf(content, " %s gs %[1]s Do", blend)
		}
	}
	place := func(p puzzle.Point) (x, y float64) { return m[0]*p.X + m[2]*p.Y + m[4], m[1]*p.X + m[3]*p.Y + m[5] }
	bounds := slices.Concat(s.onPaper, s.onDark).Bounds().Grow(1)
	x0, y0 := place(bounds.Min)
	x1, y1 := place(bounds.Max)
	box := rectangle(x0, y0, x1, y1)
	form := file.Stream("<</Type/XObject/Subtype/Form/BBox"+box+"/Resources<</ExtGState<</Multiply<</BM/Multiply>>/Screen<</BM/Screen>>>>>>>>", content)
	form.Get("/Resources").Set("/XObject", groups)
	return form, box
}

// matrix maps points from the top left of the page as it is shown to the page's own axes.
func (s *stamp) matrix() [6]float64 {
	p, k := s.page, 1/s.unit
	return [4][6]float64{
		{k, 0, 0, -k, p.Left, p.Top},
		{0, k, k, 0, p.Left, p.Bottom},
		{-k, 0, 0, k, p.Right, p.Bottom},
		{0, -k, -k, 0, p.Right, p.Top},
	}[p.Quarters]
}

func rectangle(x0, y0, x1, y1 float64) string {
	return fmt.Sprintf("[%.3f %.3f %.3f %.3f]", min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
}
