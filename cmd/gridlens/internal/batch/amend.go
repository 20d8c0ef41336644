package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/puzzlefile"
	"github.com/gridlens/gridlens/puzzle"
)

// amendment puts a page's edits in the place of its readings.
type amendment struct {
	options gridlens.Options
	read    []gridlens.Result
	// readAs reads the page again as one genre, which may frame a board otherwise.
	readAs func(genre string) []gridlens.Result
}

// apply returns the page's results with the edits solved, and an error record for each edit that fits no board.
func (a amendment) apply(ctx context.Context, source string, edits []puzzle.Record) []gridlens.Result {
	results := slices.Clone(a.read)
	var faults []gridlens.Result
	for _, edit := range edits {
		result, err := a.solve(ctx, edit)
		if err != nil {
			name := "the correction"
			if edit.Title != "" {
				name += fmt.Sprintf(" of %.60q", edit.Title)
			}
			faults = append(faults, fault(source, edit.Page, name+" was not used: "+err.Error()).Result)
		} else if i := slices.IndexFunc(results, func(r gridlens.Result) bool { return overlap(r.Mesh, result.Mesh) }); i >= 0 {
			results[i] = result
		} else {
			results = append(results, result)
		}
	}
	return append(results, faults...)
}

func (a amendment) solve(ctx context.Context, edit puzzle.Record) (gridlens.Result, error) {
	board, err := boardOf(edit, a.read)
	if err == nil && untouched(edit, board.Record) {
		board.Record.ID = edit.ID
		caption(&board.Record, edit)
		return board, nil
	}
	if g, unknown := genre.Find(edit.Puzzle.Genre); err != nil && unknown == nil && g.Name != a.options.Genre {
		if other, otherErr := boardOf(edit, a.readAs(g.Name)); otherErr == nil {
			board, err = other, nil
		}
	}
	if err != nil {
		return board, err
	}
	read := board.Record
	if read.Status == puzzle.StatusUnique && mostlyDiffer(*read.Puzzle, *edit.Puzzle) {
		return board, errors.New("the board there was read and solved, and most of its clues are others; is this the right page?")
	}
	// The flags steered the reading. A correction states its own rules, so they only fill its gaps.
	options := a.options
	options.Variants, options.Optimize = nil, false
	record := gridlens.Solve(ctx, *edit.Puzzle, options)
	if record.Status == puzzle.StatusError {
		return board, errors.New(record.Message)
	}
	// Doubts that were saved without a puzzle are settled by writing one.
	edit.Doubts = slices.DeleteFunc(edit.Doubts, func(d puzzle.Doubt) bool { return d.Digest == "" && read.Puzzle == nil })
	puzzlefile.Carry(edit, &record)
	caption(&record, read)
	caption(&record, edit)
	record.Source, record.Page, record.Corners, record.Edited = read.Source, read.Page, read.Corners, true
	board.Record = record
	return board, nil
}

// caption takes over what another record says of the board.
func caption(record *puzzle.Record, from puzzle.Record) {
	record.Title, record.MaxPoints = cmp.Or(from.Title, record.Title), cmp.Or(from.MaxPoints, record.MaxPoints)
	record.Author, record.Rules = cmp.Or(from.Author, record.Author), cmp.Or(from.Rules, record.Rules)
}

// untouched reports whether a saved record says nothing new. A file of corrections may hold a whole booklet,
// and a board that was declined must not be solved just because it came along.
func untouched(edit, read puzzle.Record) bool {
	if read.Puzzle == nil || !reflect.DeepEqual(plainly(*edit.Puzzle), plainly(*read.Puzzle)) {
		return false
	}
	switch read.Status {
	case puzzle.StatusUnreadable, puzzle.StatusUnsupported, puzzle.StatusAnswered:
		return edit.Status == read.Status && (len(edit.Doubts) > 0 || len(read.Doubts) == 0)
	}
	return true
}

// plainly returns a puzzle's JSON without regard to spacing.
func plainly(spec puzzle.Spec) []string { return strings.Fields(string(mustJSON(spec))) }

// mostlyDiffer reports whether two grids of one size are too far apart for one to be a misreading of the other.
func mostlyDiffer(a, b puzzle.Spec) bool {
	const fewest = 6
	others := strings.Fields(strings.Join(b.Grid, " "))
	same, different := 0, 0
	for i, token := range strings.Fields(strings.Join(a.Grid, " ")) {
		switch {
		case i >= len(others) || token != others[i]:
			different++
		case token != puzzle.Empty:
			same++
		}
	}
	return different >= fewest && different > same
}

// boardOf returns the board that an edit is for.
func boardOf(edit puzzle.Record, boards []gridlens.Result) (gridlens.Result, error) {
	var none gridlens.Result
	i := slices.IndexFunc(boards, func(b gridlens.Result) bool { return liesAt(b.Mesh, edit.Corners) })
	switch {
	case len(boards) == 0:
		return none, errors.New("no board was found on this page")
	case len(edit.Corners) == 0 && len(boards) > 1:
		return none, fmt.Errorf(`it has no "corners", and the page has %d boards`, len(boards))
	case len(edit.Corners) == 0:
		i = 0
	case i < 0:
		var found []string
		for _, b := range boards[:min(len(boards), 4)] {
			found = append(found, span(b.Record.Corners))
		}
		return none, fmt.Errorf("no board lies %s; there is one %s", span(edit.Corners), strings.Join(found, ", and one "))
	}
	points, grid := boards[i].Mesh.Points, edit.Puzzle.Grid
	if len(grid) == 0 {
		return none, errors.New(`its puzzle has no "grid"`)
	}
	if rows, cols := len(grid), len(strings.Fields(grid[0])); rows != len(points)-1 || cols != len(points[0])-1 {
		return none, fmt.Errorf("it has %d rows and %d columns, but the board there has %d and %d; solve the JSON alone for a clean board",
			rows, cols, len(points)-1, len(points[0])-1)
	}
	return boards[i], nil
}

func span(corners [][2]float64) string {
	return fmt.Sprintf("from [%.0f, %.0f] to [%.0f, %.0f]", corners[0][0], corners[0][1], corners[2][0], corners[2][1])
}

// liesAt reports whether each of a board's corners is within half a cell of where it is said to be.
func liesAt(mesh puzzle.Mesh, corners [][2]float64) bool {
	found := mesh.Corners()
	cell := distance(found[0], found[1]) / float64(len(mesh.Points[0])-1)
	for i, xy := range corners {
		if distance(found[i], puzzle.Point{X: xy[0], Y: xy[1]}) > cell/2 {
			return false
		}
	}
	return len(corners) > 0
}

// overlap reports whether two meshes are framings of one board: their middles are nearer than a third of its shorter side.
func overlap(a, b puzzle.Mesh) bool {
	p, q := a.Corners(), b.Corners()
	return distance(p[0].Toward(p[2], 0.5), q[0].Toward(q[2], 0.5)) < min(distance(p[0], p[1]), distance(p[0], p[3]))/3
}

func distance(p, q puzzle.Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }
