package overlay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

// OnPDF copies a PDF with layers stamped on its pages, which count from 1. Meshes are in points from the
// top left of the page as a viewer shows it. A locked file needs its password, and the copy stays locked.
func OnPDF(ctx context.Context, w io.Writer, original io.ReadSeeker, password string, pages map[int][]Layer) error {
	added := map[int]paint.Drawing{}
	for number, layers := range pages {
		for _, layer := range layers {
			drawing, err := layer.drawing(onPaper)
			if err != nil {
				return err
			}
			if len(drawing) > 0 {
				added[number] = append(added[number], drawing...)
			}
		}
	}
	return stamp(ctx, w, original, password, added)
}

func stamp(ctx context.Context, w io.Writer, original io.ReadSeeker, password string, added map[int]paint.Drawing) (err error) {
	defer func() {
		// pdfcpu trusts the structure of a file that it has not validated.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the PDF is damaged: %v", cause)
		}
	}()
	file, err := openPDF(ctx, original, password)
	if errors.Is(err, pdfcpu.ErrWrongPassword) && password != "" {
		// One password serves a whole set, in which some files open without any.
		file, err = openPDF(ctx, original, "")
	}
	if errors.Is(err, pdfcpu.ErrWrongPassword) {
		return errors.New("the PDF is locked, and the password is missing or wrong")
	}
	if err != nil {
		return fmt.Errorf("reading the PDF: %w", err)
	}
	for _, number := range slices.Sorted(maps.Keys(added)) {
		if err := stampPage(ctx, file, number, added[number]); err != nil {
			return fmt.Errorf("drawing on page %d: %w", number, err)
		}
	}
	return api.WriteContext(ctx, file, w)
}

// openPDF does not validate, since viewers show many a file that breaks the standard.
func openPDF(ctx context.Context, original io.ReadSeeker, password string) (*model.Context, error) {
	if _, err := original.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	settings := model.NewStatelessConfiguration()
	settings.UserPW, settings.OwnerPW = password, password
	settings.ValidationMode = model.ValidationRelaxed
	file, err := api.ReadContext(ctx, original, settings)
	if err != nil {
		return nil, err
	}
	return file, file.EnsurePageCount()
}

func stampPage(ctx context.Context, file *model.Context, number int, drawing paint.Drawing) error {
	if number < 1 || number > file.PageCount {
		return fmt.Errorf("the PDF has pages 1 to %d", file.PageCount)
	}
	page, _, inherited, err := file.PageDict(ctx, number, false)
	if err != nil {
		return err
	}
	form, err := addForm(file, drawing)
	if err != nil {
		return err
	}
	// Pages may share their resources, so this one gets a copy.
	resources := types.Dict{}
	maps.Copy(resources, inherited.Resources)
	page["Resources"] = resources
	formName, err := addResource(file, resources, "XObject", *form)
	if err != nil {
		return err
	}
	blendName, err := addResource(file, resources, "ExtGState", types.Dict{"BM": types.Name("Multiply")})
	if err != nil {
		return err
	}
	return wrapContents(file, page, "q\n", fmt.Sprintf("\nQ q %s cm /%s gs /%s Do Q\n", viewMatrix(inherited), blendName, formName))
}

// addForm stores a drawing as a transparency group, which blends with the page as a whole and not with itself.
func addForm(file *model.Context, drawing paint.Drawing) (*types.IndirectRef, error) {
	form, err := file.NewStreamDictForBuf(drawing.PDF())
	if err != nil {
		return nil, err
	}
	box := drawing.Bounds().Grow(1)
	maps.Copy(form.Dict, types.Dict{
		"Type": types.Name("XObject"), "Subtype": types.Name("Form"), "Resources": types.Dict{},
		"BBox":  types.NewNumberArray(box.Min.X, box.Min.Y, box.Max.X, box.Max.Y),
		"Group": types.Dict{"S": types.Name("Transparency"), "I": types.Boolean(true), "CS": types.Name("DeviceRGB")},
	})
	if err := form.Encode(); err != nil {
		return nil, err
	}
	return file.IndRefForNewObject(*form)
}

// addResource files an object under a name that is still free, and returns the name.
func addResource(file *model.Context, resources types.Dict, category string, object types.Object) (string, error) {
	existing, err := file.DereferenceDict(resources[category])
	if err != nil {
		return "", err
	}
	name := "Gridlens"
	for i := 2; existing[name] != nil; i++ {
		name = fmt.Sprint("Gridlens", i)
	}
	entries := types.Dict{name: object}
	maps.Copy(entries, existing)
	resources[category] = entries
	return name, nil
}

// wrapContents puts operators before and after a page's own, which stay as they are.
func wrapContents(file *model.Context, page types.Dict, before, after string) error {
	contents, err := file.Dereference(page["Contents"])
	if err != nil {
		return err
	}
	streams, isArray := contents.(types.Array)
	if !isArray && contents != nil {
		streams = types.Array{page["Contents"]}
	}
	first, err := file.StreamDictIndRef([]byte(before))
	if err != nil {
		return err
	}
	last, err := file.StreamDictIndRef([]byte(after))
	if err != nil {
		return err
	}
	page["Contents"] = slices.Concat(types.Array{*first}, streams, types.Array{*last})
	return nil
}

// viewMatrix maps points from the top left of the page as it is shown to the page's own axes.
func viewMatrix(page *model.InheritedPageAttrs) string {
	left, bottom, right, top := 0.0, 0.0, 612.0, 792.0 // what viewers take a page without a size to be
	if page.MediaBox != nil {
		left, bottom, right, top = edges(page.MediaBox)
	}
	if page.CropBox != nil {
		l, b, r, t := edges(page.CropBox)
		left, bottom, right, top = max(left, l), max(bottom, b), min(right, r), min(top, t)
	}
	m := [4][6]float64{
		{1, 0, 0, -1, left, top},
		{0, 1, 1, 0, left, bottom},
		{-1, 0, 0, 1, right, bottom},
		{0, -1, -1, 0, right, top},
	}[page.Rotate/90&3]
	return fmt.Sprintf("%g %g %g %g %.3f %.3f", m[0], m[1], m[2], m[3], m[4], m[5])
}

// edges reads a rectangle, which a PDF may give by any two opposite corners.
func edges(r *types.Rectangle) (left, bottom, right, top float64) {
	return min(r.LL.X, r.UR.X), min(r.LL.Y, r.UR.Y), max(r.LL.X, r.UR.X), max(r.LL.Y, r.UR.Y)
}
