package puzzlefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"github.com/gridlens/gridlens/puzzle"
)

// ErrNoWork reports a file of a kind that holds no answers.
var ErrNoWork = errors.New("it is not JSON, which an answer must be")

// Work is what someone has made of a puzzle so far.
type Work struct {
	Solution *puzzle.Solution `json:"solution"`
	Marks    []puzzle.Mark    `json:"marks"`
}

// ReadWork returns the "solution" and "marks" of each entry of a file. An entry that holds
// nothing but the fields of a solution is that solution. Unlike Read, it stops at any fault.
func ReadWork(r io.Reader) ([]Work, error) {
	text, err := readText(r)
	switch {
	case errors.Is(err, ErrNotJSON) || startsWithLink(bytes.TrimLeft(text, space)):
		return nil, ErrNoWork
	case err != nil:
		return nil, err
	}
	tidy(text)
	var works []Work
	for in := json.NewDecoder(bytes.NewReader(text)); ; {
		values := make([]json.RawMessage, 1)
		err := in.Decode(&values[0])
		if errors.Is(err, io.EOF) {
			return works, nil
		}
		if err == nil && values[0][0] == '[' {
			err = json.Unmarshal(bytes.Clone(values[0]), &values)
		}
		for i := 0; i < len(values) && err == nil; i++ {
			work := Work{Solution: new(puzzle.Solution)}
			if strictly(values[i], work.Solution) != nil {
				work, err = readWork(values[i])
			}
			works = append(works, work)
		}
		if err != nil {
			return nil, errors.New(plain(err))
		}
	}
}

func readWork(value json.RawMessage) (Work, error) {
	var raw struct{ Solution, Marks json.RawMessage }
	var work Work
	err := json.Unmarshal(value, &raw)
	if err == nil && raw.Solution != nil {
		err = strictly(raw.Solution, &work.Solution)
	}
	if err == nil && raw.Marks != nil {
		err = strictly(raw.Marks, &work.Marks)
	}
	return work, err
}
