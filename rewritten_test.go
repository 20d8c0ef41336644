package gridlens_test

import (
	"flag"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/lab/pdftest"
	"github.com/gridlens/gridlens/internal/qpdf"
	"github.com/gridlens/gridlens/puzzle"
)

var rewrites = flag.Int("rewrites", 4, "how many seeds rewrite the sample booklet")

// rewriting is the sample booklet's last two pages on their way to another file that a viewer shows alike.
type rewriting struct {
	*testing.T
	*rand.Rand
	pdf      []byte
	unit     float64
	password string
}

func pick[T any](r rewriting, choices ...T) T { return choices[r.IntN(len(choices))] }

func (r *rewriting) throughAnotherProgram() {
	path := pdftest.Save(r, r.pdf)
	switch program := pick(*r, "", "gs", "gs", "pdftocairo"); program {
	case "gs":
		flags := pick(*r, "-dCompatibilityLevel=1.3", "-dNoOutputFonts", "-sColorConversionStrategy=CMYK", "-dPDFSETTINGS=/ebook")
		r.Log(program, flags)
		r.pdf = pdftest.Run(r, program, "-q", "-sDEVICE=pdfwrite", flags, "-o", "-", path)
	case "pdftocairo":
		r.Log(program)
		r.pdf = pdftest.Run(r, program, "-pdf", path, "-")
	}
}

// inOtherAxes turns, moves and scales each page's content, and undoes that with its rotation, boxes and unit.
func (r *rewriting) inOtherAxes() {
	file, err := qpdf.Open(pdftest.Save(r, r.pdf), "")
	must(r.T, err)
	defer file.Close()
	pages, err := file.Pages()
	must(r.T, err)
	r.unit = pick(*r, 1, 1, 2, 0.5)
	for _, page := range pages {
		size := page.Get("/MediaBox").Items()
		k, quarters, x, y := 1/r.unit, r.IntN(4), float64(r.IntN(200)-100), float64(r.IntN(200)-100)
		w, h := k*size[2].Number(), k*size[3].Number()
		m := [4][6]float64{{k, 0, 0, k, x, y}, {0, k, -k, 0, x + h, y}, {-k, 0, 0, -k, x + w, y + h}, {0, -k, k, 0, x, y + w}}[quarters]
		if quarters%2 == 1 {
			w, h = h, w
		}
		box := func(margin float64) string {
			return fmt.Sprintf("%.2f", []float64{x - margin, y - margin, x + w + margin, y + h + margin})
		}
		boxes := pick(*r, [2]string{box(0), "null"}, [2]string{box(40), box(0)}, [2]string{box(0), box(40)}, [2]string{box(0), "[0 0 0 0]"})
		ending := pick(*r, "", "q", "0.5 0 0 0.5 0 0 cm q q", "Q")
		turn := 90*quarters + 360*pick(*r, -1, 0, 0, 1)
		r.Logf("unit %v, turned by %d, boxes %v, ending in %q", r.unit, turn, boxes, ending)
		page.Set("/MediaBox", file.Parse(boxes[0])).Set("/CropBox", file.Parse(boxes[1]))
		page.Set("/Rotate", file.Parse(strconv.Itoa(turn))).Set("/UserUnit", file.Parse(fmt.Sprint(r.unit)))
		first := file.Stream("<<>>", fmt.Appendf(nil, "%f %f %f %f %f %f cm", m[0], m[1], m[2], m[3], m[4], m[5]))
		page.Set("/Contents", file.Array(slices.Concat([]qpdf.Object{first}, page.Get("/Contents").Items(), []qpdf.Object{file.Stream("<<>>", []byte(ending))})...))
	}
	out, err := file.Copy(false)
	must(r.T, err)
	defer out.Close()
	r.pdf, err = os.ReadFile(out.Path())
	must(r.T, err)
}

func (r *rewriting) inAnotherStructure() {
	structure := pick(*r, "--object-streams=generate", "--linearize", "--stream-data=uncompress", "--coalesce-contents")
	lock := pick(*r, append([]string{"", ""}, pdftest.Locks...)...)
	if lock == "" {
		r.Log(structure)
		r.pdf = pdftest.Qpdf(r, r.pdf, structure)
		return
	}
	r.password = pick(*r, "", "Rätsel", "a phrase of more than thirty-two letters")
	r.Logf("%s, locked by %s with %q", structure, lock, r.password)
	r.pdf = pdftest.Locked(r, r.pdf, r.password, lock, structure)
}

// solveAndShow returns the results of a file, and the pages of its solved copy at a pixel a point.
func (r *rewriting) solveAndShow() ([]gridlens.Result, []image.Image) {
	input, output, options := pdftest.Save(r, r.pdf), filepath.Join(r.TempDir(), "solved.pdf"), gridlens.Options{Password: r.password}
	results, err := gridlens.SolveFile(r.Context(), input, options)
	must(r.T, err)
	must(r.T, gridlens.Draw(r.Context(), output, input, results, options))
	solved, err := os.ReadFile(output)
	must(r.T, err)
	solved = pdftest.Qpdf(r, solved, "--decrypt", "--password="+r.password)
	dpi := int(72 * r.unit) // Poppler ignores the unit
	return results, []image.Image{pdftest.Render(r, solved, 1, dpi), pdftest.Render(r, solved, 2, dpi)}
}

func TestARewrittenPDFGivesTheSameRecordsAndAnswers(t *testing.T) {
	booklet, err := os.ReadFile("samples/booklet.pdf")
	must(t, err)
	original := rewriting{T: t, pdf: pdftest.Qpdf(t, booklet, "--pages", ".", "3-4", "--"), unit: 1}
	wanted, wantedPages := original.solveAndShow()
	for seed := range uint64(*rewrites) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := rewriting{T: t, Rand: rand.New(rand.NewPCG(seed, 0)), pdf: original.pdf}
			r.throughAnotherProgram()
			r.inOtherAxes()
			r.inAnotherStructure()
			results, pages := r.solveAndShow()
			if len(results) != 3 {
				t.Fatalf("%d results", len(results))
			}
			for i, result := range results {
				got, want := result.Record, wanted[i].Record
				if got.Status != puzzle.StatusUnique || got.Page != want.Page || !reflect.DeepEqual(got.Puzzle, want.Puzzle) || !reflect.DeepEqual(got.Solution, want.Solution) {
					t.Fatalf("got %+v\nwant %+v", got, want)
				}
				for k, corner := range got.Corners {
					if math.Hypot(corner[0]-want.Corners[k][0], corner[1]-want.Corners[k][1]) > 2 { // points, of which a cell has about 27
						t.Errorf("%s has corners %v, want %v", want.Title, got.Corners, want.Corners)
					}
				}
			}
			for i, page := range pages {
				got, want := penInk(page), penInk(wantedPages[i])
				if stray, lost := farFrom(got, want), farFrom(want, got); len(want) < 500 || stray+lost > len(want)/100 {
					t.Errorf("of %d pixels of answer on page %d, %d are lost and %d stray", len(want), i+1, lost, stray)
				}
			}
		})
	}
}

// penInk returns the pixels in the answers' blue.
func penInk(page image.Image) map[image.Point]bool {
	ink := map[image.Point]bool{}
	for y := range page.Bounds().Dy() {
		for x := range page.Bounds().Dx() {
			if r, _, b, _ := page.At(x, y).RGBA(); b > r+0x4000 {
				ink[image.Pt(x, y)] = true
			}
		}
	}
	return ink
}

// farFrom counts the pixels that are not in or next to one of the others.
func farFrom(pixels, others map[image.Point]bool) (count int) {
	for p := range pixels {
		near := false
		for i := range 9 {
			near = near || others[p.Add(image.Pt(i%3-1, i/3-1))]
		}
		if !near {
			count++
		}
	}
	return count
}
