package puzzletest

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
)

// Truth is a puzzle with its one answer, against which readings of its pictures are judged.
type Truth struct {
	genre.Parsed
	Title  string
	Answer puzzle.Answer
}

// NewTruth solves a puzzle, which must be unique.
func NewTruth(ctx context.Context, title string, spec puzzle.Spec) (Truth, error) {
	// No print shows last rows that lie wholly off the board.
	for len(spec.Grid) > 0 && strings.Trim(spec.Grid[len(spec.Grid)-1], puzzle.OffBoard+" ") == "" {
		spec.Grid = spec.Grid[:len(spec.Grid)-1]
	}
	const last = " " + puzzle.OffBoard // Nor such columns.
	spec.Grid = slices.Clone(spec.Grid)
	for len(spec.Grid) > 0 && !slices.ContainsFunc(spec.Grid, func(row string) bool { return !strings.HasSuffix(row, last) }) {
		for i, row := range spec.Grid {
			spec.Grid[i] = strings.TrimRight(strings.TrimSuffix(row, last), " ")
		}
	}
	p, err := genre.Parse(spec)
	if err != nil {
		return Truth{}, fmt.Errorf("%s: %w", title, err)
	}
	answers, err := p.Problem.Answers(ctx, 2)
	if err != nil {
		return Truth{}, fmt.Errorf("%s: %w", title, err)
	}
	if len(answers) != 1 {
		return Truth{}, fmt.Errorf("%s has no unique answer", title)
	}
	return Truth{p, title, answers[0]}, nil
}

// LoadTruth is NewTruth for a file of samples/puzzles.
func LoadTruth(ctx context.Context, path string) (Truth, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Truth{}, err
	}
	record := puzzle.Record{Puzzle: &puzzle.Spec{}}
	if err := json.Unmarshal(data, &record); err != nil {
		return Truth{}, fmt.Errorf("%s: %w", path, err)
	}
	return NewTruth(ctx, record.Title, *record.Puzzle)
}

// Mismatch says how a unique record departs from the truth, or returns "" if it does not.
// Place is where the board truly lies on the record's page.
func (t Truth) Mismatch(record puzzle.Record, place puzzle.Mesh) string {
	p, err := genre.Parse(*record.Puzzle)
	if err != nil {
		return err.Error()
	}
	answer, err := parse.Answer(p.Puzzle, *record.Solution)
	if err != nil {
		return err.Error()
	}
	// A board without writing is the same puzzle any way up, so there it is the drawn answer that counts.
	if quarters := turnOf(record.Corners[0], place); quarters > 0 && p.Genre == t.Genre {
		if !maps.Equal(inkOf(p, answer, quarters), inkOf(t.Parsed, t.Answer, 0)) {
			return fmt.Sprintf("the board was read after %d quarter turns, with another answer", quarters)
		}
		return ""
	}
	got, want := fieldsOf(p), fieldsOf(t.Parsed)
	for _, name := range slices.Concat([]string{"genre"}, slices.Sorted(maps.Keys(want)), slices.Sorted(maps.Keys(got))) {
		if got[name] != want[name] {
			return fmt.Sprintf("%s: read %s, want %s", name, got[name], want[name])
		}
	}
	if cells := t.Answer.Differences(answer); len(cells) > 0 {
		return fmt.Sprintf("the answer differs at %v", cells[0])
	}
	return ""
}

// turnOf returns which corner of a board is nearest to a point.
func turnOf(p [2]float64, place puzzle.Mesh) int {
	var distances []float64
	for _, corner := range place.Corners() {
		distances = append(distances, math.Hypot(corner.X-p[0], corner.Y-p[1]))
	}
	return slices.Index(distances, slices.Min(distances))
}

// inkOf returns what an answer draws at each half cell, after some clockwise quarter turns.
func inkOf(p genre.Parsed, answer puzzle.Answer, quarters int) map[string]bool {
	ink := map[string]bool{}
	for _, shape := range p.Puzzle.Draw(answer) {
		for i, to := range shape.Points {
			from := shape.Points[max(i-1, 0)]
			steps := max(1, math.Round(2*math.Hypot(to.X-from.X, to.Y-from.Y)))
			for step := 0.0; step <= steps; step++ {
				q, rows, cols := from.Toward(to, step/steps), len(p.Spec.Grid), len(strings.Fields(p.Spec.Grid[0]))
				for range quarters {
					q, rows, cols = puzzle.Point{X: float64(rows) - q.Y, Y: q.X}, cols, rows
				}
				ink[fmt.Sprint(shape.Kind, shape.Text, int(math.Round(2*q.X)), int(math.Round(2*q.Y)))] = true
			}
		}
	}
	return ink
}

// fieldsOf writes each field of a puzzle without the spacing, labels and order that carry no meaning.
func fieldsOf(p genre.Parsed) map[string]string {
	spec := p.Spec
	if sudoku, ok := p.Puzzle.(*puzzle.Sudoku); ok { // its usual boxes may go unsaid
		spec.Regions = puzzle.FormatRegions(sudoku.Regions)
	}
	spec.Regions = relabelled(spec.Regions)
	for _, side := range puzzle.Directions() {
		if strings.Trim(*spec.Side(side), ". ") == "" {
			*spec.Side(side) = ""
		}
	}
	var values map[string]any
	if err := json.Unmarshal([]byte(Text(spec)), &values); err != nil {
		panic(err) // Text writes JSON
	}
	fields := map[string]string{}
	for name, value := range values {
		switch name {
		case "grid", "regions", "in", "out", "digits":
			fields[name] = unordered(value, 0)
		case "cages", "extra_regions", "clones", "palindromes", "quadruples", "x", "v", "white_dots", "black_dots", "portals":
			fields[name] = unordered(value, 2)
		default:
			fields[name] = unordered(value, 1)
		}
	}
	return fields
}

// unordered writes a JSON value with its lists sorted, down to a depth.
func unordered(value any, depth int) string {
	var parts []string
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			parts = append(parts, unordered(item, depth-1))
		}
		if depth > 0 {
			slices.Sort(parts)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			if key == "at" { // a row and a column, whose order matters
				parts = append(parts, unordered(v[key], 0))
			} else {
				parts = append(parts, unordered(v[key], depth))
			}
		}
	default:
		return strings.Join(strings.Fields(fmt.Sprint(v)), " ")
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// relabelled numbers regions in the order in which they first appear.
func relabelled(regions []string) []string {
	numbers := map[string]int{}
	var rows []string
	for _, row := range regions {
		var labels []int
		for label := range strings.FieldsSeq(row) {
			if numbers[label] == 0 {
				numbers[label] = len(numbers) + 1
			}
			labels = append(labels, numbers[label])
		}
		rows = append(rows, fmt.Sprint(labels))
	}
	return rows
}
