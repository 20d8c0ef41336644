package overlay

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/poppler"
	"github.com/gridlens/gridlens/internal/scratch"
)

// A page is proved at a size that gives its smallest cell proofCell pixels, within these bounds on its long side.
const (
	proofCell                   = 24
	smallestProof, largestProof = 600, 2400
	patchSide                   = 6 // pixels
)

// proof is how a page looks, and how it should look with its stamp.
type proof struct {
	dpi           float64
	blank, wanted []uint8 // from patchesOf
	passed        bool
}

// prepare draws the layers in the ink that suits each board, and notes how they look on the page.
func (s *stamp) prepare(ctx context.Context, document *poppler.Document, layers []Layer) error {
	layers = slices.DeleteFunc(slices.Clone(layers), func(l Layer) bool { return len(l.Answer)+len(l.Doubts) == 0 })
	short, long := s.page.Sides()
	switch {
	case len(layers) == 0:
		return nil
	case slices.ContainsFunc(layers, func(l Layer) bool { return !usable(l.Mesh) }):
		return errMesh
	case short < 1:
		return errors.New("the page has no size")
	}
	pixels := float64(smallestProof)
	for _, l := range layers {
		a, b := l.Mesh.Points[0][0], l.Mesh.Points[0][1]
		pixels = min(max(pixels, proofCell*long*s.unit/math.Hypot(b.X-a.X, b.Y-a.Y)), largestProof)
	}
	s.proof.dpi = 72 * pixels / long
	picture, err := document.Render(ctx, s.number, s.proof.dpi)
	if err != nil {
		return err
	}
	s.proof.blank = patchesOf(picture)
	for _, l := range layers {
		if err := s.add(l, picture, pixels/long/s.unit); err != nil {
			return err
		}
	}
	s.proof.wanted = patchesOf(picture)
	return nil
}

// add draws a layer on the stamp, and on a picture of its page that has so many pixels a point.
func (s *stamp) add(l Layer, picture *image.RGBA, zoom float64) error {
	dark, err := Layer{l.Mesh.Scaled(zoom), l.Answer, l.Doubts, l.Rings}.onPicture(picture)
	if err != nil {
		return err
	}
	if dark {
		drawing, err := l.drawing(onDark)
		s.onDark = append(s.onDark, drawing.Complement()...)
		return err
	}
	drawing, err := l.drawing(onPaper)
	s.onPaper = append(s.onPaper, drawing...)
	return err
}

// failures returns the stamps that a copy does not show as it should.
func failures(ctx context.Context, original *poppler.Document, out scratch.File, password string, stamps []*stamp) ([]*stamp, error) {
	document, err := poppler.Open(ctx, out.Path(), password)
	if err != nil {
		return nil, fmt.Errorf("the copy would not open: %w", err)
	}
	defer document.Close()
	if !slices.Equal(document.Pages, original.Pages) {
		return nil, fmt.Errorf("the PDF is too damaged to copy (its %d pages would not all stay as they are)", len(original.Pages))
	}
	var failed []*stamp
	for _, s := range stamps {
		if s.proof.passed {
			continue
		}
		picture, err := document.Render(ctx, s.number, s.proof.dpi)
		if err != nil {
			return nil, fmt.Errorf("the copy of page %d would not show: %w", s.number, err)
		}
		if s.proof.passed = s.proof.matches(patchesOf(picture)); !s.proof.passed {
			failed = append(failed, s)
		}
	}
	return failed, nil
}

// matches allows for the two renderers, which soften an edge differently.
func (p proof) matches(got []uint8) bool {
	const slack = 20
	if len(got) != len(p.wanted) {
		return false
	}
	for i, wanted := range p.wanted {
		added, off := int(wanted)-int(p.blank[i]), int(got[i])-int(wanted)
		if max(off, -off) > slack+max(added, -added)/2 {
			return false
		}
	}
	return true
}

// patchesOf returns the mean red, green and blue of each small square of a picture.
func patchesOf(picture *image.RGBA) []uint8 {
	across, down := picture.Rect.Dx()/patchSide, picture.Rect.Dy()/patchSide
	means := make([]uint8, 0, 3*across*down)
	sums := make([]int, 3*across)
	for y := range down * patchSide {
		row := picture.Pix[y*picture.Stride:]
		for x := range across * patchSide {
			for c := range 3 {
				sums[x/patchSide*3+c] += int(row[4*x+c])
			}
		}
		if (y+1)%patchSide == 0 {
			for _, sum := range sums {
				means = append(means, uint8(sum/(patchSide*patchSide)))
			}
			clear(sums)
		}
	}
	return means
}
