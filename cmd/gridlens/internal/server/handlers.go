package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/internal/puzzlefile"
	"github.com/gridlens/gridlens/puzzle"
)

// solve streams what `gridlens solve --json` prints.
func (s *server) solve(w http.ResponseWriter, r *http.Request) error {
	return s.receive(r, func(u *upload) error {
		s.stream(w, r, u, func(step batch.Step) error {
			for _, result := range step.Results {
				if err := writeLine(w, result.Record); err != nil {
					return err
				}
			}
			return nil
		})
		return nil
	})
}

func (s *server) stream(w http.ResponseWriter, r *http.Request, u *upload, report func(batch.Step) error) {
	w.Header().Set("Content-Type", "application/jsonl")
	_, _ = w.Write(nil) // tells the client that its upload was taken
	err := s.pool.Run(r.Context(), []batch.Input{u.input}, u.config, func(step batch.Step) error {
		for i := range step.Results {
			step.Results[i].Record.Message = u.withoutPaths(step.Results[i].Record.Message)
		}
		return report(step)
	})
	if err != nil { // A stream that is cut short must not end as a whole one does.
		panic(http.ErrAbortHandler)
	}
}

func (u *upload) withoutPaths(message string) string {
	return strings.ReplaceAll(message, u.folder+string(filepath.Separator), "")
}

// ask answers a question about the record in the request's body.
func (s *server) ask(question batch.Question) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		attempt, err := readAttempt(r.Body)
		if err != nil {
			return err
		}
		config, err := s.configure(nil)
		if err != nil {
			return err
		}
		answer, err := s.pool.Ask(r.Context(), question, attempt, config)
		if err != nil {
			return refusal{http.StatusInternalServerError, err.Error()}
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(append(answer, '\n'))
		return nil
	}
}

func readText(body io.Reader) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(body, maxText+1))
	if len(text) > maxText {
		return nil, errTooMuchText
	}
	return text, err
}

func readAttempt(body io.Reader) (puzzle.Attempt, error) {
	var none puzzle.Attempt
	text, err := readText(body)
	if err != nil {
		return none, err
	}
	works, err := puzzlefile.ReadWork(bytes.NewReader(text))
	if err != nil {
		return none, err
	}
	records, err := puzzlefile.Read(bytes.NewReader(text))
	switch {
	case err != nil:
		return none, err
	case len(records) != 1 || len(works) != 1:
		return none, fmt.Errorf("send one puzzle, not %d", len(records))
	case records[0].Puzzle == nil:
		return none, errors.New(records[0].Message)
	}
	return puzzle.Attempt{Puzzle: *records[0].Puzzle, Solution: works[0].Solution, Marks: works[0].Marks}, nil
}
