package referee_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/internal/referee"
	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

type chances = map[string]float64

// sketch is a scene built by hand.
type sketch struct{ *scene.Scene }

// sketchOf returns a ruled board with clear clues.
func sketchOf(rows ...string) sketch {
	s := sketch{scene.Blank(len(rows), len(strings.Fields(rows[0])))}
	for c := range s.Cells(0) {
		for _, d := range puzzle.Directions() {
			s.Set(scene.Side(c, d), scene.Line, scene.Sure(scene.Thin))
		}
		if token := strings.Fields(rows[c.Row])[c.Col]; token != puzzle.Empty {
			s.write(c, chances{scene.Clue: 1}, chances{token: 1})
		}
	}
	return s
}

func (s sketch) write(c puzzle.Cell, kinds, texts chances) sketch {
	s.Spots = append(s.Spots, scene.Spot{Centre: c.Centre(), Width: 0.3, Height: 0.5, Kind: scene.Rank(kinds), Text: scene.Rank(texts)})
	return s
}

func (s sketch) with(site scene.Site, family scene.Family, values chances) sketch {
	s.Set(site, family, scene.Rank(values))
	return s
}

// outside writes clues along one side.
func (s sketch) outside(side puzzle.Direction, clues string) sketch {
	for i, token := range strings.Fields(clues) {
		if token != puzzle.Empty {
			s.write(s.Lane(side, 1)[i], chances{scene.Clue: 1}, chances{token: 1})
		}
	}
	return s
}

// parted marks the edges between the regions that some rows of letters show.
func (s sketch) parted(family scene.Family, value string, regions ...string) sketch {
	for c := range s.Cells(0) {
		for _, n := range []puzzle.Cell{c.Add(0, 1), c.Add(1, 0)} {
			if s.Has(n) && regions[c.Row][c.Col] != regions[n.Row][n.Col] {
				s.Set(scene.Between(c, n), family, scene.Sure(value))
			}
		}
	}
	return s
}

func (s sketch) readAs(t *testing.T, genre string, others ...sketch) puzzle.Record {
	t.Helper()
	scenes := []*scene.Scene{s.Scene}
	for _, other := range others {
		scenes = append(scenes, other.Scene)
	}
	record, seen := referee.Read(t.Context(), mark.View(scenes), puzzle.Spec{Genre: genre})
	if seen == nil {
		t.Fatal("the board gives no record")
	}
	return record
}

func wantRecord(t *testing.T, record puzzle.Record, status puzzle.Status, says string, rows ...string) {
	t.Helper()
	if record.Status != status || (record.Solution != nil) != (status == puzzle.StatusUnique) || !strings.Contains(record.Message, says) {
		t.Fatalf("got %s (%s) with the solution %v, want %s (%s)", record.Status, record.Message, record.Solution, status, says)
	}
	if rows != nil && !slices.Equal(record.Puzzle.Grid, rows) {
		t.Errorf("read %q, want %q", record.Puzzle.Grid, rows)
	}
}
