// Package drawing turns records into what package overlay draws. Only an answer that was proved unique is drawn.
package drawing

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"strings"

	"golang.org/x/image/draw"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

// Board returns a record's clean board, and whether it has a well-formed puzzle to draw.
func Board(record puzzle.Record) (overlay.Board, bool) {
	board := Headed(record)
	for _, doubt := range record.Doubts {
		board.Doubts = append(board.Doubts, doubt.Cell)
	}
	if record.Puzzle == nil {
		return board, false
	}
	p, err := genre.Parse(*record.Puzzle)
	if err != nil {
		return board, false
	}
	board.Clues = p.Puzzle.Clues()
	nameRules(&board, p)
	if record.Status == puzzle.StatusUnique && record.Solution != nil {
		if answer, err := parse.Answer(p.Puzzle, *record.Solution); err == nil {
			board.Answer = p.Puzzle.Draw(answer)
		}
	}
	return board, true
}

// Marks reports whether a record adds anything to its page.
func Marks(record puzzle.Record, mesh puzzle.Mesh) bool {
	return placed(mesh) && (record.Status == puzzle.StatusUnique || len(record.Doubts) > 0 || record.Written != nil)
}

func placed(mesh puzzle.Mesh) bool { return len(mesh.Points) > 1 && len(mesh.Points[0]) > 1 }

// Layer returns what to draw on a record's page, with the mesh moved by -origin and then multiplied by zoom.
func Layer(record puzzle.Record, mesh puzzle.Mesh, origin puzzle.Point, zoom float64) overlay.Layer {
	board, _ := Board(record)
	layer := overlay.Layer{Answer: besideWriting(board.Answer, record), Doubts: board.Doubts, Rings: record.Mistakes}
	for _, row := range mesh.Points {
		moved := make([]puzzle.Point, len(row))
		for i, p := range row {
			moved[i] = puzzle.Point{X: (p.X - origin.X) * zoom, Y: (p.Y - origin.Y) * zoom}
		}
		layer.Mesh.Points = append(layer.Mesh.Points, moved)
	}
	return layer
}

// Surroundings returns the part of the page, in cells, that holds a placed board and the clues outside it.
func Surroundings(record puzzle.Record, mesh puzzle.Mesh) paint.Box {
	const margin = 1.3 // for one line of clues
	box := paint.Box{Max: puzzle.Point{X: float64(len(mesh.Points[0]) - 1), Y: float64(len(mesh.Points) - 1)}}.Grow(margin)
	if record.Puzzle != nil {
		box.Min = box.Min.Add(-furtherLines(record.Puzzle.Left), -furtherLines(record.Puzzle.Top))
	}
	return box
}

// furtherLines counts the lines beyond the first that a side's clues take, as Nonogram's runs and Magnets' pairs do.
func furtherLines(side string) float64 {
	most := 0
	for clue := range strings.FieldsSeq(side) {
		most = max(most, strings.Count(clue, ",")+strings.Count(clue, "/"))
	}
	return float64(most)
}

const previewPixels, previewQuality = 420, 70

// BoardPreview returns a small JPEG of a record's clean board, or nil.
func BoardPreview(record puzzle.Record) []byte {
	board, ok := Board(record)
	if !ok {
		return nil
	}
	img := board.Image()
	small, _ := shrink(img, img.Rect)
	return encode(small, previewQuality)
}

// PagePreview returns a small JPEG of a record's board as its page shows it, with its answer, or nil.
func PagePreview(record puzzle.Record, mesh puzzle.Mesh, page source.Page) []byte {
	if !placed(mesh) {
		return nil
	}
	box := Surroundings(record, mesh)
	var crop image.Rectangle
	for _, x := range []float64{box.Min.X, box.Max.X} {
		for _, y := range []float64{box.Min.Y, box.Max.Y} {
			p := mesh.Place(puzzle.Point{X: x, Y: y})
			crop = crop.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(p.X/page.Scale), int(p.Y/page.Scale))))
		}
	}
	if crop = crop.Intersect(page.Image.Rect); crop.Empty() {
		return nil
	}
	small, zoom := shrink(page.Image, crop)
	origin := puzzle.Point{X: float64(crop.Min.X) * page.Scale, Y: float64(crop.Min.Y) * page.Scale}
	if overlay.OnPicture(small, Layer(record, mesh, origin, zoom/page.Scale)) != nil {
		return nil
	}
	return encode(small, previewQuality)
}

func shrink(img *image.RGBA, crop image.Rectangle) (*image.RGBA, float64) {
	zoom := min(1, previewPixels/float64(max(crop.Dx(), crop.Dy())))
	small := image.NewRGBA(image.Rect(0, 0, int(math.Ceil(float64(crop.Dx())*zoom)), int(math.Ceil(float64(crop.Dy())*zoom))))
	draw.BiLinear.Scale(small, small.Rect, img, crop, draw.Src, nil)
	return small, zoom
}

func encode(img image.Image, quality int) []byte {
	var out bytes.Buffer
	if jpeg.Encode(&out, img, &jpeg.Options{Quality: quality}) != nil {
		return nil
	}
	return out.Bytes()
}
