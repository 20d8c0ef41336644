package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/pdftest"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/lab/simulate"
)

// printedPuzzle returns a puzzle under its heading, with a share of its answer written by a simulated hand.
func printedPuzzle(tb testing.TB, truth puzzletest.Truth, heading string, share float64) simulate.Picture {
	tb.Helper()
	picture, err := simulate.Plain().Print(heading, truth.Spec, truth.Puzzle.Clues())
	if err != nil {
		tb.Fatal(err)
	}
	hand, answer := simulate.NewHand(1), truth.Puzzle.Draw(truth.Answer)
	hand.Answer(answer[:int(share*float64(len(answer)))])
	return hand.On(picture)
}

// pageOf puts boards one below another, on a page of at least some size.
func pageOf(size image.Point, boards ...simulate.Picture) *image.RGBA {
	height := 0
	for _, b := range boards {
		size.X, height = max(size.X, b.Image.Rect.Dx()), height+b.Image.Rect.Dy()
	}
	page, top := image.NewRGBA(image.Rect(0, 0, size.X, max(size.Y, height))), 0
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	for _, b := range boards {
		draw.Draw(page, b.Image.Rect.Add(image.Pt((size.X-b.Image.Rect.Dx())/2, top)), b.Image, image.Point{}, draw.Src)
		top += b.Image.Rect.Dy()
	}
	return page
}

// scanned returns a PDF with a JPEG for each page, at 200 dpi.
func scanned(tb testing.TB, pages ...*image.RGBA) string {
	tb.Helper()
	objects, kids := []string{"<</Type/Catalog/Pages 2 0 R>>", ""}, ""
	for _, page := range pages {
		var data bytes.Buffer
		if err := jpeg.Encode(&data, page, &jpeg.Options{Quality: 85}); err != nil {
			tb.Fatal(err)
		}
		n, size := len(objects)+1, page.Rect.Size()
		width, height := 0.36*float64(size.X), 0.36*float64(size.Y)
		kids += fmt.Sprint(n, " 0 R ")
		objects = append(objects,
			fmt.Sprintf("<</Type/Page/Parent 2 0 R/MediaBox[0 0 %.2f %.2f]/Contents %d 0 R/Resources<</XObject<</I %d 0 R>>>>>>", width, height, n+1, n+2),
			pdftest.Stream("", fmt.Sprintf("%.2f 0 0 %.2f 0 0 cm /I Do", width, height)),
			pdftest.Stream(fmt.Sprintf("/Type/XObject/Subtype/Image/Width %d/Height %d/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode", size.X, size.Y), data.String()))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Kids[%s]/Count %d>>", kids, len(pages))
	return string(pdftest.File(objects...))
}

func TestGradingAContest(t *testing.T) {
	f := newFolder(t, "sheets/broken.pdf", "%PDF-1.4 and no more", "sheets/notes.json", unique)
	board := func(name, heading string, share float64) simulate.Picture {
		truth, err := puzzletest.LoadTruth(t.Context(), "../../samples/puzzles/"+name+".json")
		f.must(err)
		return printedPuzzle(t, truth, heading, share)
	}
	const masyu, fences, ice = "Masyu (10 points)", "Slitherlink (20 points)", "Icebarn (5 points)"
	page := func(boards ...simulate.Picture) *image.RGBA { return pageOf(image.Point{}, boards...) }
	f.write("sheets/key.pdf", scanned(t, page(board("masyu", masyu, 0), board("slitherlink", fences, 0)), page(board("icebarn", ice, 0))))
	f.write("sheets/=a.pdf", scanned(t, board("icebarn", "", 1).Turned(1).Image,
		page(board("slitherlink", fences, 0.5).Turned(2), board("masyu", masyu, 1).Turned(2))))
	f.write("sheets/b.pdf", scanned(t, page(board("masyu", masyu, 0), board("slitherlink", fences, 1)), pageOf(image.Pt(300, 400))))

	grade := strings.Fields("grade --key sheets/key.pdf sheets -o out")
	o := f.run(exitBadInput, append(grade, "--json")...).says(`"points":0`, `"points":20`)
	records := o.records("right partial right blank right missing error")
	if r := records[0]; r.Source != "sheets/=a.pdf" || r.Title != "Masyu" || r.Page != 2 || r.MaxPoints != 10 || r.Solution != nil || r.Written == nil {
		t.Errorf("got %+v", r)
	}
	f.wantFiles("out", "=a.graded.pdf", "b.graded.pdf", "grades.csv", "grades.html", "key.solved.pdf")
	wantTable := func(rows string) {
		if t.Helper(); f.read("out/grades.csv") != "sheet,Masyu,Slitherlink,Icebarn,total,undecided\n"+rows+"sheets/broken.pdf,,,,error,3\n" {
			t.Errorf("the table is\n%s", f.read("out/grades.csv"))
		}
	}
	wantTable("sheets/=a.pdf,10,0,5,15,0\nsheets/b.pdf,0,20,0,20,0\n")

	// Points and decisions need no page to be read again, and redraw only the copies that they change.
	a, b := f.read("out/=a.graded.pdf"), f.read("out/b.graded.pdf")
	f.write("decisions.jsonl", `{"source":"sheets/=a.pdf","title":"Slitherlink","status":"partial","points":7}
		{"source":"sheets/b.pdf","title":"Masyu","status":"right","digest":"of another scan"} {"source":"c.pdf","title":"Masyu","status":"right"}`)
	f.write("points.csv", "Icebarn,6")
	f.run(exitBadInput, append(grade, "--decisions", "decisions.jsonl", "--points", "points.csv")...).
		says("4 kept", "sheets/=a.pdf: 23 of 36 points", "the sheet has changed since", "a decision is for c.pdf, which is not among")
	wantTable("sheets/=a.pdf,10,7,6,23,0\nsheets/b.pdf,0,20,0,20,0\n")
	if f.read("out/=a.graded.pdf") == a || f.read("out/b.graded.pdf") != b {
		t.Error("the wrong copies were drawn again")
	}
	outcome{T: t, out: f.read("out/grades.html")}.says("Errors (3)", "Decided (1)", "--decisions decisions-2.jsonl", `url("data:image/jpeg;base64,`)
	f.run(0, slices.Concat(grade[:3], []string{"sheets/b.pdf", "-o", "out"})...).says("Icebarn: missing", "2 kept")
}

func TestGradeRefusesBadUsage(t *testing.T) {
	f := newFolder(t, "key.json", unique, "key.png", "no picture", "a.png", "", "points.csv", "")
	for args, want := range map[string]string{
		"a.png":                          "name the blank booklet",
		"--key key.png":                  "name the blank booklet",
		"--key key.json a.png":           "as it was printed",
		"--key key.png a.png":            "--key key.png: it is not a picture",
		"--key absent.pdf a.png":         "--key absent.pdf: no such file",
		"--key key.png a.png -o key.png": "never overwritten",
		"--key key.png a.png -o t.csv":   "--csv t.csv",
		"--key key.png a.png --csv x/t":  "cannot write x/t",
		"--key key.png a.png --points points.csv --csv points.csv": "never overwritten",
		"--key key.png a.png --csv t --report t":                   "two outputs",
	} {
		f.run(exitBadInput, append([]string{"grade", "--json"}, strings.Fields(args)...)...).says(want)
	}
}
