package overlay_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/overlay"
	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
)

// pagesPDF returns a PDF with one page for each set of page attributes. The pages share their resources and
// their content, which leaves the axes scaled, as much real content does.
func pagesPDF(attributes ...string) []byte {
	const content = "2 0 0 2 0 0 cm 0.9 g 0 0 400 400 re f 0.7 g BT /F 8 Tf 60 60 Td (Original words) Tj ET"
	objects := []string{"<</Type/Catalog/Pages 2 0 R>>", "",
		fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(content), content)}
	var kids string
	for _, a := range attributes {
		objects = append(objects, "<</Type/Page/Parent 2 0 R/Contents 3 0 R"+a+">>")
		kids += fmt.Sprintf("%d 0 R ", len(objects))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Kids[%s]/Count %d/MediaBox[0 0 400 500]"+
		"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>", kids, len(attributes))
	file, table := []byte("%PDF-1.4\n"), fmt.Sprintf("xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(file))
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(file, "%strailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n", table, len(objects)+1, len(file))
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
func render(t *testing.T, pdf []byte, page int, password string) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(poppler(t, pdf, "pdftoppm",
		"-png", "-cropbox", "-r", "144", "-upw", password, "-f", strconv.Itoa(page), "-singlefile", "-")))
	if err != nil {
		t.Fatal(err)
	}
	return picture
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
		"/MediaBox[-50 40 700 380]", "/CropBox[-80 -80 900 900]/Rotate 180", "/CropBox[380 430 35 60]"}
	mesh, pages := flat(20, 45, 30), map[int][]overlay.Layer{}
	for i := range kinds {
		pages[i+1] = []overlay.Layer{lopsided(mesh)}
	}
	original := pagesPDF(append(kinds, "")...)
	pdf := stamped(t, original, "", pages)
	for i, kind := range kinds {
		t.Run(kind, func(t *testing.T) { checkInk(t, render(t, pdf, i+1, ""), mesh, 2) })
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
	picture := render(t, stamped(t, pagesPDF(""), "", map[int][]overlay.Layer{1: {lopsided(mesh)}}), 1, "")
	corner, line := pixelAt(picture, mesh, 2, 5.5, 2.5), pixelAt(picture, mesh, 2, 3, 2.5)
	if _, _, blue, _ := line.RGBA(); corner != line || blue>>8 > 230 {
		t.Errorf("on a page of grey 230 the path is %v, and %v at its corner", line, corner)
	}
}

func TestSecondStampKeepsTheFirst(t *testing.T) {
	first, second := flat(20, 20, 25), flat(200, 200, 25)
	pdf := stamped(t, pagesPDF(""), "", map[int][]overlay.Layer{1: {lopsided(first)}})
	picture := render(t, stamped(t, pdf, "", map[int][]overlay.Layer{1: {lopsided(second)}}), 1, "")
	checkInk(t, picture, first, 2)
	checkInk(t, picture, second, 2)
}

func locked(t *testing.T, password string, keyLength int) []byte {
	t.Helper()
	settings := model.NewStatelessConfiguration()
	settings.UserPW, settings.OwnerPW = password, "owner"
	settings.EncryptUsingAES, settings.EncryptKeyLength = keyLength > 40, keyLength
	var out bytes.Buffer
	if err := api.Encrypt(t.Context(), bytes.NewReader(pagesPDF("")), &out, settings); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestStampOnLockedFile(t *testing.T) {
	mesh := flat(20, 45, 30)
	pages := map[int][]overlay.Layer{1: {lopsided(mesh)}}
	for _, keyLength := range []int{40, 128, 256} {
		pdf := stamped(t, locked(t, "secret", keyLength), "secret", pages)
		checkInk(t, render(t, pdf, 1, "secret"), mesh, 2)
		err := overlay.OnPDF(t.Context(), io.Discard, bytes.NewReader(pdf), "", pages)
		if err == nil || !strings.Contains(err.Error(), "password") {
			t.Errorf("the copy opened without its password, or said %v", err)
		}
	}
	checkInk(t, render(t, stamped(t, locked(t, "", 128), "for another file", pages), 1, ""), mesh, 2)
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
