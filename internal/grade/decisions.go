package grade

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Decision is a person's verdict on one puzzle of one sheet, which stands in the place of ours.
type Decision struct {
	Source string        `json:"source"`
	Title  string        `json:"title"` // a Puzzle's Name
	Status puzzle.Status `json:"status"`
	Points *float64      `json:"points,omitempty"` // if they are not all for right and none for the rest
	Digest string        `json:"digest,omitempty"` // of the sheet that was looked at
}

// Verdicts are the statuses that a decision may give.
var Verdicts = []puzzle.Status{puzzle.StatusRight, puzzle.StatusWrong, puzzle.StatusPartial, puzzle.StatusBlank, puzzle.StatusMissing}

// ReadDecisions reads JSON objects, one after another, and stops at the first that does not fit the key.
func (k Key) ReadDecisions(r io.Reader) ([]Decision, error) {
	text, err := asText(r)
	if err != nil {
		return nil, err
	}
	var decisions []Decision
	in := json.NewDecoder(strings.NewReader(text))
	for in.DisallowUnknownFields(); ; {
		var d Decision
		err := in.Decode(&d)
		if errors.Is(err, io.EOF) {
			return decisions, nil
		}
		if err != nil {
			err = fmt.Errorf(`expected an object with "source", "title", "status" and perhaps "points" (%s)`, strings.TrimPrefix(err.Error(), "json: "))
		} else {
			err = k.vet(d)
		}
		if err != nil {
			return nil, fmt.Errorf("decision %d: %w", len(decisions)+1, err)
		}
		decisions = append(decisions, d)
	}
}

func (k Key) vet(d Decision) error {
	switch i := k.Find(d.Title); {
	case i < 0:
		return k.noSuch(d.Title)
	case !slices.Contains(Verdicts, d.Status):
		return fmt.Errorf("the status is %.20q, and must be one of %v", d.Status, Verdicts)
	case d.Points != nil && (*d.Points < 0 || *d.Points > k[i].Record.MaxPoints):
		return fmt.Errorf("%s is worth from 0 to %s points, not %v", k[i].Name, FormatPoints(k[i].Record.MaxPoints), *d.Points)
	}
	return nil
}
