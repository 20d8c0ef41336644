package puzzlefile

import (
	"encoding/json"
	"io"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// ReadPlaced is Read for records that go back onto their pages: each keeps its source, page and corners too, and the status
// that it was saved with. One that was saved without a puzzle and still has none is left out. A faulty one has no Puzzle.
func ReadPlaced(r io.Reader) ([]puzzle.Record, error) {
	records, err := readAll(r, placedEntry)
	return slices.DeleteFunc(records, func(r puzzle.Record) bool { return r.Puzzle == nil && r.Status == "" }), err
}

func placedEntry(value json.RawMessage, place string) puzzle.Record {
	var saved struct {
		Source  string        `json:"source"`
		Page    int           `json:"page"`
		Corners [][]float64   `json:"corners"`
		Status  puzzle.Status `json:"status"`
		Puzzle  any           `json:"puzzle"`
	}
	record, err := entry(value, place), json.Unmarshal(value, &saved)
	faulty := func(cause string) puzzle.Record {
		return puzzle.Record{Format: puzzle.Format, Status: puzzle.StatusError, Message: place + ": " + cause}
	}
	switch {
	case record.Puzzle == nil && saved.Puzzle == nil && saved.Status != "":
		return puzzle.Record{}
	case record.Puzzle == nil:
		return record
	case err != nil:
		return faulty(plain(err))
	case saved.Page < 0:
		return faulty("page: pages count from 1")
	case len(saved.Corners) > 0 && (len(saved.Corners) != 4 || slices.ContainsFunc(saved.Corners, func(xy []float64) bool { return len(xy) != 2 })):
		return faulty("corners: expected four [x, y], as they were printed")
	}
	record.Source, record.Page, record.Status = saved.Source, saved.Page, saved.Status
	for _, xy := range saved.Corners {
		record.Corners = append(record.Corners, [2]float64(xy))
	}
	return record
}
