package main

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// fixture returns the path of a file form of one small Slitherlink.
func fixture(name string) string {
	path, _ := filepath.Abs(filepath.Join("../../source/testdata", name))
	return path
}

func (f *folder) fixtureBytes(name string) []byte {
	data, err := os.ReadFile(fixture(name))
	f.must(err)
	return data
}

// wantAnswer checks the fixture's answer, and that the board is at its place on the page.
func (f *folder) wantAnswer(r puzzle.Record, left, top float64) {
	f.Helper()
	if !slices.Equal(r.Solution.Lines, []string{"┌─┐┌──┐", "└┐└┘┌─┘", ".│┌┐└─┐", "┌┘││┌┐│", "└─┘└┘└┘"}) {
		f.Errorf("%s, page %d: %v", r.Source, r.Page, r.Solution.Lines)
	}
	if math.Hypot(r.Corners[0][0]-left, r.Corners[0][1]-top) > 3 {
		f.Errorf("%s, page %d: corners %v", r.Source, r.Page, r.Corners)
	}
}

// wantInk checks that an output's page has colour on edges of the loop, and none on edges beside it.
func (f *folder) wantInk(output, password string, r puzzle.Record) {
	f.Helper()
	file, err := source.Open(f.Context(), f.path(output), password)
	f.must(err)
	page, err := file.Page(f.Context(), r.Page)
	f.must(err)
	cell := (r.Corners[1][0] - r.Corners[0][0]) / 6
	for edge, want := range map[puzzle.Point]bool{{X: 0.5}: true, {X: 2.5}: false, {X: 5.5, Y: 4}: true, {X: 0, Y: 1.5}: false} {
		at := image.Pt(int((r.Corners[0][0]+edge.X*cell)/page.Scale), int((r.Corners[0][1]+edge.Y*cell)/page.Scale))
		c := page.Image.RGBAAt(at.X, at.Y)
		if coloured := max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 40; coloured != want {
			f.Errorf("%s, page %d: %v at %v", output, r.Page, c, edge)
		}
	}
}

// Where the fixture's board starts, in its pictures and on its PDF pages.
const (
	pixelsLeft, pixelsTop = 48, 48
	pointsLeft, pointsTop = 53.3, 89.3
)

func TestEveryPictureFormGivesTheSameAnswer(t *testing.T) {
	f := newFolder(t)
	paths, _ := filepath.Glob(fixture("forms/*"))
	f.write("-é wrong.PDF", string(f.fixtureBytes("forms/cmyk.jpg")))
	paths = append(paths, fixture("clean.png"), fixture("inverted.png"), fixture("half-height.tif"), "-é wrong.PDF")
	for _, r := range f.run(0, append([]string{"solve", "--json", "--"}, paths...)...).records(strings.Repeat("unique ", len(paths))) {
		f.wantAnswer(r, pixelsLeft, pixelsTop)
	}
}

func TestASamplePictureIsSolvedAndKeepsItsSize(t *testing.T) {
	f := newFolder(t)
	sample := fixture("../../samples/slitherlink.png")
	f.run(0, "solve", sample).says("Solved 1 of 1 puzzle", "Wrote slitherlink.solved.png")
	before, _, err := image.DecodeConfig(bytes.NewReader(f.fixtureBytes("../../samples/slitherlink.png")))
	f.must(err)
	after, _, err := image.DecodeConfig(strings.NewReader(f.read("slitherlink.solved.png")))
	if err != nil || after.Width != before.Width || after.Height != before.Height {
		t.Errorf("%v became %v: %v", before, after, err)
	}
}

func TestTheAnswerIsDrawnUprightInEachOutputFormat(t *testing.T) {
	f := newFolder(t)
	for _, output := range []string{"a.png", "a.JPG", "a.tif", "a.pdf"} {
		f.wantInk(output, "", f.run(0, "solve", "--json", fixture("forms/turned-6.jpg"), "-o", output).records("unique")[0])
	}
	pages := f.run(0, "solve", "--json", fixture("three-pages.tif"), "-o", "out/").records("unique unique")
	if pages[1].Page != 3 {
		t.Errorf("the second puzzle is on page %d", pages[1].Page)
	}
	f.wantInk("out/three-pages.solved.tif", "", pages[1])
}

func TestRotatedCroppedAndMixedPages(t *testing.T) {
	f := newFolder(t)
	for _, r := range f.run(0, "solve", "--json", fixture("pages.pdf"), "-o", "a.pdf").records("unique unique unique unique") {
		f.wantAnswer(r, pointsLeft, pointsTop)
		f.wantInk("a.pdf", "", r)
	}
	f.wantInk("b.pdf", "", f.run(0, "solve", "--json", fixture("pages.pdf"), "--pages", "3,7-9", "-o", "b.pdf").records("unique")[0])
	f.run(exitBadInput, "solve", fixture("pages.pdf"), "--pages", "5").says("its last is 4")
	f.run(exitBadInput, "solve", fixture("pages.pdf"), "-o", "c.png").says("4 pages have answers")
	f.wantFiles(".", "a.pdf", "b.pdf")
}

func TestLockedPDF(t *testing.T) {
	f := newFolder(t)
	f.run(exitBadInput, "solve", fixture("locked.pdf")).says("needs a password; give it with --password")
	f.run(exitBadInput, "solve", fixture("locked.pdf"), "--password", "open").says("is wrong")
	f.wantInk("a.pdf", "sesame", f.run(0, "solve", "--json", fixture("locked.pdf"), "--password", "sesame", "-o", "a.pdf").records("unique")[0])
}

func TestAPictureOnStandardInputIsReadAndFedBack(t *testing.T) {
	f := newFolder(t)
	read := f.pipe(string(f.fixtureBytes("clean.png")), 0, "read", "-", "--debug", "seen")
	f.pipe(read.out, 0, "solve", "--json", "-").records("unique")
	if seen, _ := os.ReadDir(f.path("seen")); len(seen) == 0 {
		t.Error("--debug wrote nothing")
	}
}

func TestBadFilesBeforeAGoodOne(t *testing.T) {
	f := newFolder(t, "empty.png", "", "text.jpg", "hello", "bad.json", "{,")
	clean := f.fixtureBytes("clean.png")
	huge := bytes.Clone(clean)
	binary.BigEndian.PutUint64(huge[16:], 60_000<<32|60_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	f.write("huge.png", string(huge))
	f.write("cut.png", string(clean[:len(clean)/2]))
	f.write("cut.pdf", string(f.fixtureBytes("pages.pdf")[:900]))
	causes := [][2]string{
		{"missing.png", "no such file"}, {"empty.png", "empty"}, {"text.jpg", "not a picture"}, {"bad.json", "malformed JSON"},
		{"huge.png", "limit of 200 megapixels"}, {"cut.png", "cut off"}, {"cut.pdf", "cut off"},
	}
	args := []string{"solve", "--json"}
	for _, c := range causes {
		args = append(args, c[0])
	}
	records := f.run(exitBadInput, append(args, fixture("clean.png"))...).records(strings.Repeat("error ", len(causes)) + "unique")
	for i, c := range causes {
		if r := records[i]; r.Source != c[0] || !strings.Contains(r.Message, c[1]) {
			t.Errorf("%s: got %+v", c[0], r)
		}
	}
	f.run(exitBadInput, "solve", "--json", fixture("three-pages.tif"), "--pages", "2").says("no puzzle grid").records("error")
}

func TestDoctor(t *testing.T) {
	f := newFolder(t)
	f.run(0, "doctor")
	f.env = []string{"PATH=" + f.dir, "TESSDATA_PREFIX=" + f.dir}
	f.run(exitUnsolved, "doctor").says("MISSING  pdftoppm", "apt-get install poppler-utils", "apt-get install tesseract-ocr-eng")
}
