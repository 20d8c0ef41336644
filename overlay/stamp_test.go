package overlay_test

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/pdftest"
	"github.com/gridlens/gridlens/overlay"
)

const content = "2 0 0 2 0 0 cm 0.9 g 0 0 400 400 re f 0.7 g BT /F 8 Tf 60 60 Td (Original words) Tj ET"

// pagesPDF returns a PDF with one page for each set of page attributes. The pages share their resources and
// their content, which leaves the axes scaled, as much real content does.
func pagesPDF(attributes ...string) []byte {
	objects := []string{"<</Type/Catalog/Pages 2 0 R>>", "", pdftest.Stream("", content)}
	var kids string
	for _, a := range attributes {
		objects = append(objects, "<</Type/Page/Parent 2 0 R/Contents 3 0 R"+a+">>")
		kids += fmt.Sprintf("%d 0 R ", len(objects))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Kids[%s]/Count %d/MediaBox[0 0 400 500]"+
		"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>", kids, len(attributes))
	return pdftest.File(objects...)
}

func poppler(t *testing.T, pdf []byte, tool string, args ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), tool, args...)
	command.Stdin, command.Stderr = bytes.NewReader(pdf), &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", tool, err, &complaints)
	}
	return out
}

// render shows a page at two pixels a point.
func render(t *testing.T, pdf []byte, page int) image.Image {
	t.Helper()
	return pdftest.Render(t, pdf, page, 144)
}

func stamped(t *testing.T, pdf []byte, password string, pages map[int][]overlay.Layer) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := overlay.OnPDF(t.Context(), &out, bytes.NewReader(pdf), password, pages); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestStampLandsOnEveryKindOfPage(t *testing.T) {
	const crop = "/CropBox[35 60 380 430]"
	kinds := []string{"", "/Rotate 90", crop, crop + "/Rotate 90", crop + "/Rotate 180", crop + "/Rotate 270", crop + "/Rotate -90",
		"/MediaBox[-50 40 700 380]", "/CropBox[-80 -80 900 900]/Rotate 180", "/CropBox[380 430 35 60]",
		"/CropBox[0 0 0 0]", "/CropBox[0 0 0 0]/Rotate 90", "/Rotate 450"}
	mesh, pages := flat(20, 45, 30), map[int][]overlay.Layer{}
	for i := range kinds {
		pages[i+1] = []overlay.Layer{lopsided(mesh)}
	}
	original := pagesPDF(append(kinds, "")...)
	pdf := stamped(t, original, "", pages)
	for i, kind := range kinds {
		t.Run(kind, func(t *testing.T) { checkInk(t, render(t, pdf, i+1), mesh, 2) })
	}
	before, after := poppler(t, original, "pdftotext", "-", "-"), poppler(t, pdf, "pdftotext", "-", "-")
	if !bytes.Equal(before, after) || bytes.Count(after, []byte("Original words")) != len(kinds)+1 {
		t.Errorf("the text was %q, and is %q", before, after)
	}
	last := []string{"-r", "40", "-f", strconv.Itoa(len(kinds) + 1), "-"}
	if !bytes.Equal(poppler(t, original, "pdftoppm", last...), poppler(t, pdf, "pdftoppm", last...)) {
		t.Error("a page without layers changed")
	}
}

func TestStampMultipliesWithThePageButNotWithItself(t *testing.T) {
	mesh := flat(20, 45, 30)
	picture := render(t, stamped(t, pagesPDF(""), "", map[int][]overlay.Layer{1: {lopsided(mesh)}}), 1)
	corner, line := pixelAt(picture, mesh, 2, 5.5, 2.5), pixelAt(picture, mesh, 2, 3, 2.5)
	if _, _, blue, _ := line.RGBA(); corner != line || blue>>8 > 230 {
		t.Errorf("on a page of grey 230 the path is %v, and %v at its corner", line, corner)
	}
}

func TestSecondStampKeepsTheFirst(t *testing.T) {
	first, second := flat(20, 20, 25), flat(200, 200, 25)
	pdf := stamped(t, pagesPDF(""), "", map[int][]overlay.Layer{1: {lopsided(first)}})
	picture := render(t, stamped(t, pdf, "", map[int][]overlay.Layer{1: {lopsided(second)}}), 1)
	checkInk(t, picture, first, 2)
	checkInk(t, picture, second, 2)
}

func TestStampOnOddPages(t *testing.T) {
	const (
		catalog = "<</Type/Catalog/Pages 2 0 R>>"
		tree    = "<</Type/Pages/Count 1/Kids[3 0 R]/MediaBox[0 0 400 500]>>"
		page    = "<</Type/Page/Parent 2 0 R/Contents 4 0 R>>"
		grey    = "0.9 g 0 0 400 500 re f "
	)
	sheet := pdftest.Stream("/Subtype/Form/BBox[0 0 400 500]", grey)
	with := func(entries string) string { return strings.Replace(page, ">>", entries+">>", 1) }
	for name, c := range map[string]struct {
		tree, page, content, more string
		annotations               int // in the copy
	}{
		"indirect kids":         {strings.Replace(tree, "[3 0 R]", " 5 0 R", 1), page, grey, "[3 0 R]", 0},
		"page without a type":   {tree, strings.Replace(page, "/Type/Page", "", 1), grey, "null", 0},
		"no content":            {tree, "<</Type/Page/Parent 2 0 R>>", "", "null", 0},
		"indirect contents":     {tree, strings.Replace(page, "4 0 R", "5 0 R", 1), grey, "[4 0 R 4 0 R]", 0},
		"unclosed q":            {tree, page, grey + "1 0 0 1 50 -70 cm q q", "null", 0},
		"slight unclosed q":     {tree, page, grey + "1 0 0 1 4 0 cm q", "null", 0},
		"unclosed clip":         {tree, page, grey + "0 0 9 9 re W n q", "null", 0},
		"spare Q":               {tree, page, grey + "Q 1 0 0 1 50 -70 cm", "null", 0},
		"unclosed string":       {tree, page, grey + "(", "null", 0},
		"unclosed hidden layer": {tree, with("/Resources<</Properties<</Off 5 0 R>>>>"), grey + "/OC /Off BDC", "<</Type/OCG/Name(Off)>>", 0},
		"user units":            {tree, with("/UserUnit 2/MediaBox[0 0 200 250]"), grey, "null", 0},
		"opaque annotation":     {tree, with("/Rotate 90/Annots[<</Subtype/Stamp/F 4/Rect[0 0 400 500]/AP<</N 5 0 R>>>>]"), "", sheet, 2},
	} {
		t.Run(name, func(t *testing.T) {
			mesh, scale := flat(20, 45, 30), 2.0
			if name == "user units" { // which Poppler ignores
				scale = 1
			}
			layers := strings.Replace(catalog, ">>", "/OCProperties<</OCGs[5 0 R]/D<</OFF[5 0 R]>>>>>>", 1)
			if !strings.Contains(c.more, "/OCG") {
				layers = catalog
			}
			pdf := stamped(t, pdftest.File(layers, c.tree, c.page, pdftest.Stream("", c.content), c.more), "", map[int][]overlay.Layer{1: {lopsided(mesh)}})
			picture := render(t, pdf, 1)
			checkInk(t, picture, mesh, scale)
			if left, right := pixelAt(picture, mesh, scale, -0.05, 0.5), pixelAt(picture, mesh, scale, 2.05, 0.5); inkOf(left) != '.' || inkOf(right) != '.' {
				t.Errorf("beside the shaded cells it is %v and %v", left, right)
			}
			if n := bytes.Count(pdf, []byte("/Subtype /Stamp")); n != c.annotations {
				t.Errorf("%d annotations", n)
			}
		})
	}
}

func TestStampShowsOnADarkPage(t *testing.T) {
	mesh := flat(20, 45, 30)
	black := pdftest.File("<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Count 1/Kids[3 0 R]>>",
		"<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 500]/Contents 4 0 R>>", pdftest.Stream("", "0 0 400 500 re f"))
	checkInk(t, render(t, stamped(t, black, "", map[int][]overlay.Layer{1: {lopsided(mesh)}}), 1), mesh, 2)
}

func TestACopyThatDiffersIsAnError(t *testing.T) {
	// Poppler shows the page that has kids, and the writer keeps its blank kid.
	pdf := pdftest.File("<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Count 1/Kids[3 0 R]/MediaBox[0 0 400 500]>>",
		"<</Type/Page/Parent 2 0 R/Contents 4 0 R/Count 1/Kids[5 0 R]>>", pdftest.Stream("", "200 0 200 200 re f"), "<</Type/Page/Parent 3 0 R>>")
	var out bytes.Buffer
	err := overlay.OnPDF(t.Context(), &out, bytes.NewReader(pdf), "", map[int][]overlay.Layer{1: {lopsided(flat(20, 45, 30))}})
	if err == nil || !strings.Contains(err.Error(), "page 1 would not show") || out.Len() > 0 {
		t.Errorf("%d bytes were written: %v", out.Len(), err)
	}
}

func TestStampOnLockedFile(t *testing.T) {
	mesh := flat(20, 45, 30)
	pages := map[int][]overlay.Layer{1: {lopsided(mesh)}}
	for _, lock := range pdftest.Locks {
		pdf := stamped(t, pdftest.Locked(t, pagesPDF(""), "Rätsel", lock), "Rätsel", pages)
		checkInk(t, render(t, pdftest.Qpdf(t, pdf, "--decrypt", "--password=Rätsel"), 1), mesh, 2)
		err := overlay.OnPDF(t.Context(), io.Discard, bytes.NewReader(pdf), "", pages)
		if err == nil || !strings.Contains(err.Error(), "password") {
			t.Errorf("the copy opened without its password, or said %v", err)
		}
	}
	checkInk(t, render(t, stamped(t, pdftest.Locked(t, pagesPDF(""), "", "128"), "for another file", pages), 1), mesh, 2)
}

func TestStampRefusesBadInput(t *testing.T) {
	layers := []overlay.Layer{lopsided(flat(0, 0, 9))}
	for name, c := range map[string]struct {
		pdf  []byte
		page int
	}{"empty": {nil, 1}, "cut off": {pagesPDF("")[:60], 1}, "page 0": {pagesPDF(""), 0}, "page 2": {pagesPDF(""), 2}} {
		if overlay.OnPDF(t.Context(), io.Discard, bytes.NewReader(c.pdf), "", map[int][]overlay.Layer{c.page: layers}) == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
