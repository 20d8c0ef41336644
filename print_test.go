package gridlens_test

import (
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// One reader serves all tests, since it is slow to start.
var reader gridlens.Reader

var samples = map[string]puzzletest.Truth{}

func sample(t *testing.T, kind string) puzzletest.Truth {
	t.Helper()
	if _, loaded := samples[kind]; !loaded {
		truth, err := puzzletest.LoadTruth(t.Context(), "samples/puzzles/"+kind+".json")
		must(t, err)
		samples[kind] = truth
	}
	return samples[kind]
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// printout is a picture of a known puzzle.
type printout struct {
	*testing.T
	simulate.Picture
	truth puzzletest.Truth
}

// printShapes prints any shapes as the picture of a puzzle.
func printShapes(t *testing.T, truth puzzletest.Truth, styleName, heading string, shapes ...[]puzzle.Shape) printout {
	t.Helper()
	style, err := simulate.StyleNamed(styleName)
	must(t, err)
	picture, err := style.Print(heading, truth.Spec, slices.Concat(shapes...))
	must(t, err)
	return printout{t, picture, truth}
}

// printSample prints a sample under its title, with any further shapes on top.
func printSample(t *testing.T, kind, styleName string, extra ...puzzle.Shape) printout {
	t.Helper()
	truth := sample(t, kind)
	return printShapes(t, truth, styleName, truth.Title, truth.Puzzle.Clues(), extra)
}

// read solves the picture. If the test fails, `go test -artifacts` keeps the picture.
func (p printout) read() []puzzle.Record {
	p.Helper()
	folder := p.ArtifactDir()
	p.Cleanup(func() {
		if p.Failed() {
			file, err := os.Create(filepath.Join(folder, "picture.png"))
			must(p.T, err)
			defer file.Close()
			must(p.T, png.Encode(file, p.Image))
		}
	})
	results, err := reader.SolvePage(p.Context(), p.Name(), source.Page{Number: 1, Image: p.Image, Scale: 1}, gridlens.Options{Timeout: time.Minute})
	must(p.T, err)
	var records []puzzle.Record
	for _, result := range results {
		records = append(records, result.Record)
	}
	return records
}

// wantStatus checks that the picture gives one record, and returns it.
func (p printout) wantStatus(status puzzle.Status) puzzle.Record {
	p.Helper()
	records := p.read()
	if len(records) != 1 {
		p.Fatalf("found %d boards, want 1", len(records))
	}
	if r := records[0]; r.Status != status || (r.Solution != nil) != (status == puzzle.StatusUnique) {
		p.Fatalf("got %s (%s), want %s", r.Status, r.Message, status)
	}
	return records[0]
}

// wantSolved checks that the picture gives exactly its puzzle and answer, at the right place.
func (p printout) wantSolved() puzzle.Record {
	p.Helper()
	record := p.wantStatus(puzzle.StatusUnique)
	p.wantTrue(record)
	return record
}

// wantNoBluff checks that the board is found, and accepts its true answer, or none with the reason.
func (p printout) wantNoBluff() {
	p.Helper()
	records := p.read()
	if len(records) == 0 {
		p.Fatal("found no board, so nothing was judged")
	}
	for _, record := range records {
		if record.Status == puzzle.StatusUnique {
			p.wantTrue(record)
		} else if record.Solution != nil || record.Message == "" {
			p.Errorf("a miss needs a message and no answer: %s", puzzletest.Text(record))
		}
	}
}

func (p printout) wantTrue(record puzzle.Record) {
	p.Helper()
	if mismatch := p.truth.Mismatch(record, p.Mesh); mismatch != "" {
		p.Fatal("wrong answer: ", mismatch)
	}
	a, b := p.Mesh.Points[0][0], p.Mesh.Points[0][1]
	for i, want := range p.Mesh.Corners() {
		if got := record.Corners[i]; math.Hypot(got[0]-want.X, got[1]-want.Y) > 0.15*math.Hypot(b.X-a.X, b.Y-a.Y) {
			p.Errorf("corner %d is at %v, want %.0f", i, got, want)
		}
	}
}

// pastedOn returns the printout as part of another picture, in which its top left corner is at a point.
func (p printout) pastedOn(page *image.RGBA, at image.Point) printout {
	draw.Draw(page, p.Image.Rect.Add(at), p.Image, image.Point{}, draw.Src)
	p.Picture = simulate.Picture{Image: page, Mesh: p.Mesh.Scaled(1)}
	for _, row := range p.Mesh.Points {
		for i := range row {
			row[i] = row[i].Add(float64(at.X), float64(at.Y))
		}
	}
	return p
}

func whitePage(width, height int) *image.RGBA {
	page := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	return page
}
