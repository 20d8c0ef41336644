package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/marksheet"
	"github.com/gridlens/gridlens/internal/grade"
	"github.com/gridlens/gridlens/puzzle"
)

// keyed is a puzzle of the key.
type keyed struct {
	Name    string  `json:"name"`
	Points  float64 `json:"points"`
	Preview []byte  `json:"preview,omitempty"`
}

// marked is one board of a sheet, or the error of a sheet or of one of its pages.
type marked struct {
	shown
	Sheet   int    `json:"sheet"`
	Puzzle  *int   `json:"puzzle,omitempty"` // in the key
	Preview []byte `json:"preview,omitempty"`
}

// gradingLine is a line of the stream. An error ends it.
type gradingLine struct {
	Key      []keyed  `json:"key,omitempty"`
	Marks    []marked `json:"marks,omitempty"`
	Progress float64  `json:"progress"` // of the sheets, from 0 to 1
	Error    string   `json:"error,omitempty"`
}

// grade solves the file as a key, with the records in "corrections", and then streams the marks of each "sheet".
func (s *server) grade(w http.ResponseWriter, r *http.Request) error {
	return s.receive(r, func(u *upload) error {
		config := u.config
		config.Previews, config.Prints = true, true
		if text := u.fields.Get("corrections"); text != "" {
			path := filepath.Join(u.folder, "corrections")
			if err := writeFile(path, strings.NewReader(text)); err != nil {
				return cannotStore(err)
			}
			var err error
			if config.Edits, err = (&batch.Set{Inputs: []batch.Input{u.input}}).ReadEdits([]string{path}); err != nil {
				return errors.New(u.withoutPaths(err.Error()))
			}
		}
		w.Header().Set("Content-Type", "application/jsonl")
		key, err := s.solveKey(r.Context(), w, u.input, config)
		if err == nil {
			err = s.gradeSheets(r.Context(), w, key, u)
		}
		if err != nil {
			_ = writeLine(w, gradingLine{Error: u.withoutPaths(err.Error())})
		}
		return nil
	}, "sheet", "corrections")
}

func (s *server) solveKey(ctx context.Context, w io.Writer, booklet batch.Input, config batch.Config) (key grade.Key, err error) {
	var listed []keyed
	err = s.pool.Run(ctx, []batch.Input{booklet}, config, func(step batch.Step) error {
		for _, result := range step.Results {
			switch record := result.Record; {
			case record.Status == puzzle.StatusError:
				return errors.New(record.Message)
			case key.Add(record, result.Print):
				listed = append(listed, keyed{key[len(key)-1].Name, record.MaxPoints, result.Preview})
			}
		}
		return writeLine(w, gradingLine{})
	})
	switch {
	case err != nil:
		return nil, err
	case len(key) == 0:
		return nil, errors.New("the key must be the booklet as it was printed, without answers, and this has no blank puzzle on a page")
	}
	return key, writeLine(w, gradingLine{Key: listed})
}

func (s *server) gradeSheets(ctx context.Context, w io.Writer, key grade.Key, u *upload) (err error) {
	config := u.config
	config.Previews = true
	if config.Grading, err = (&batch.Set{Inputs: u.sheets}).NewGrading(key, nil); err != nil {
		return cannotStore(err)
	}
	defer config.Grading.Close()
	return s.pool.Run(ctx, u.sheets, config, func(step batch.Step) error {
		line := gradingLine{Progress: step.Progress / float64(len(u.sheets))}
		for _, result := range step.Results {
			mark := marked{shown: shown{Record: result.Record, Mesh: result.Mesh}, Preview: result.Preview}
			mark.Sheet, _ = strconv.Atoi(result.Record.Source)
			if mark.Record.Message = u.withoutPaths(mark.Record.Message); result.Score != nil {
				mark.Puzzle = &result.Score.Index
			}
			line.Marks = append(line.Marks, mark)
		}
		return writeLine(w, line)
	})
}

// table writes the page's grades as `gridlens grade` writes its own.
func table(w http.ResponseWriter, r *http.Request) error {
	text, err := readText(r.Body)
	if err != nil {
		return err
	}
	var grades struct {
		Key  []struct{ Name string }
		Rows []marksheet.Row
	}
	if json.Unmarshal(text, &grades) != nil {
		return errors.New("a table needs a key and rows")
	}
	const mostCells = 1 << 20
	if len(grades.Key)*len(grades.Rows) > mostCells {
		return refusal{http.StatusRequestEntityTooLarge, "a table is limited to a million cells"}
	}
	var key grade.Key
	for _, p := range grades.Key {
		key = append(key, grade.Puzzle{Name: p.Name})
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", "attachment")
	_ = marksheet.WriteCSV(w, key, grades.Rows)
	return nil
}
