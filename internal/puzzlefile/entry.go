package puzzlefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// envelope is what is taken from a record. Other fields are ignored, since later releases may add some.
type envelope struct {
	Format  *float64        `json:"format"`
	ID      json.RawMessage `json:"id"`
	Title   string          `json:"title"`
	Status  string          `json:"status"`
	Message string          `json:"message"`
	Puzzle  json.RawMessage `json:"puzzle"`
	Doubts  json.RawMessage `json:"doubts"`
	Genre   json.RawMessage `json:"genre"`
	Grid    json.RawMessage `json:"grid"`

	Variants json.RawMessage `json:"variants"`
	Optimize json.RawMessage `json:"optimize"`
}

// caption is what a record says of its puzzle. Earlier releases passed over these fields, so one of another type is left out.
type caption struct {
	MaxPoints float64 `json:"max_points"`
	Author    string  `json:"author"`
	Rules     string  `json:"rules"`
}

// entryReader reads one value of a file. Place says where in the file it is.
type entryReader func(value json.RawMessage, place string) puzzle.Record

// entry reads one record or bare puzzle.
func entry(value json.RawMessage, place string) puzzle.Record {
	var e envelope
	spec, err := e.read(value)
	record := puzzle.Record{Format: puzzle.Format, ID: e.ID, Title: e.Title, Puzzle: spec}
	var c caption
	_ = json.Unmarshal(value, &c)
	record.MaxPoints, record.Author, record.Rules = max(c.MaxPoints, 0), c.Author, c.Rules
	if err != nil {
		record.Status, record.Message = puzzle.StatusError, place+": "+plain(err)
	} else if e.Doubts != nil {
		record.Doubts = openDoubts(e.Doubts, *spec)
	}
	return record
}

func (e *envelope) read(value json.RawMessage) (*puzzle.Spec, error) {
	if err := json.Unmarshal(value, e); err != nil {
		return nil, err
	}
	wrapped := e.Puzzle != nil && string(e.Puzzle) != "null"
	switch {
	case e.Format != nil && *e.Format != puzzle.Format:
		return nil, fmt.Errorf("format: this release reads format %d, not %v", puzzle.Format, *e.Format)
	case wrapped && (e.Variants != nil || e.Optimize != nil):
		return nil, errors.New(`"variants" and "optimize" belong inside "puzzle"`)
	case wrapped:
		spec := new(puzzle.Spec)
		if err := strictly(e.Puzzle, spec); err != nil {
			return nil, err
		}
		return spec, nil
	case e.Genre != nil || e.Grid != nil:
		var bare struct {
			puzzle.Spec
			Format, ID, Title, Solution, Author, Rules json.RawMessage
			MaxPoints                                  json.RawMessage `json:"max_points"`
		}
		if err := strictly(value, &bare); err != nil {
			return nil, err
		}
		return &bare.Spec, nil
	case e.Status != "":
		return nil, fmt.Errorf("the record has no puzzle to solve: its status is %.20q (%.200s)", e.Status, e.Message)
	}
	return nil, errors.New(`it holds no puzzle: expected a "puzzle" field, or "genre" and "grid"`)
}

// strictly refuses unknown fields: a misspelt one would silently drop clues.
func strictly(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return err
	}
	var loose struct{ Portals [][][]int } // decoding pads and cuts an array of a fixed length
	_ = json.Unmarshal(data, &loose)
	for i, pair := range loose.Portals {
		if len(pair) != 2 || len(pair[0]) != 4 || len(pair[1]) != 4 {
			return fmt.Errorf("portals: pair %d must be written [[r0, c0, r1, c1], [r0, c0, r1, c1]]", i+1)
		}
	}
	return nil
}

// plain words a decoding error without Go's type names.
func plain(err error) string {
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return fmt.Sprintf("a puzzle has no field %.60s; check its spelling", name)
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err.Error()
	}
	expected := "an object"
	switch mismatch.Type.Kind() {
	case reflect.String:
		expected = "a string"
	case reflect.Int, reflect.Float64:
		expected = "a whole number"
	case reflect.Bool:
		expected = "true or false"
	case reflect.Slice, reflect.Array:
		expected = "an array"
	}
	text := fmt.Sprintf("expected %s, found %.40s", expected, mismatch.Value)
	if mismatch.Field != "" {
		text = strings.TrimPrefix(mismatch.Field, "Spec.") + ": " + text
	}
	return text
}
