package grade

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridlens/gridlens/puzzle"
)

// Mark is what one sheet earns for one puzzle.
type Mark struct {
	puzzle.Record
	Points  float64 `json:"points"`
	Decided bool    `json:"decided,omitempty"` // by a person

	Sighting int `json:"-"` // the index of the one that shows it, or -1
}

// Settle returns a sheet's mark for each puzzle, from what its pages show in any order. Each sighting's record has its page.
// Of two decisions on one puzzle, the later counts.
func (k Key) Settle(source string, sightings []Sighting, decisions []Decision) []Mark {
	marks := make([]Mark, len(k))
	for i, p := range k {
		m := &marks[i]
		if m.Record, m.Sighting = choose(sightings, i); m.Sighting < 0 {
			m.Status, m.Message = k.absence(sightings, i)
		}
		m.Format, m.Source, m.Title = puzzle.Format, source, cmp.Or(p.Record.Title, p.Name)
		m.Puzzle, m.MaxPoints = p.Record.Puzzle, p.Record.MaxPoints
		if m.Status == puzzle.StatusRight {
			m.Points = m.MaxPoints
		}
	}
	for _, d := range decisions {
		marks[k.Find(d.Title)].decide(d)
	}
	return marks
}

func (m *Mark) decide(d Decision) {
	if m.Status != d.Status {
		m.Mistakes = nil
	}
	m.Status, m.Message, m.Doubts, m.Decided, m.Points = d.Status, "decided by the grader", nil, true, 0
	if d.Points != nil {
		m.Points = *d.Points
	} else if d.Status == puzzle.StatusRight {
		m.Points = m.MaxPoints
	}
}

// choose returns the verdict on a puzzle that a sheet may show more than once, and the sighting that it rests on, or -1.
// A blank copy beside a used one does not count, and two used ones must agree.
func choose(sightings []Sighting, index int) (record puzzle.Record, chosen int) {
	chosen = -1
	for i, s := range sightings {
		switch {
		case s.Puzzle != index:
		case chosen < 0, record.Status == puzzle.StatusBlank && s.Record.Status != puzzle.StatusBlank:
			record, chosen = s.Record, i
		case s.Record.Status != puzzle.StatusBlank && s.Record.Status != record.Status:
			record.Message = fmt.Sprintf("the sheet shows this puzzle twice: it is %s on page %d, and %s on page %d",
				sightings[chosen].Record.Status, record.Page, s.Record.Status, s.Record.Page)
			record.Status, record.Mistakes = puzzle.StatusUnreadable, nil
			return record, chosen
		}
	}
	return record, chosen
}

// absence says why no page showed a puzzle. It is missing only if nothing that was passed over could be it.
func (k Key) absence(sightings []Sighting, index int) (puzzle.Status, string) {
	if i := slices.IndexFunc(sightings, func(s Sighting) bool {
		return s.Puzzle != Unknown && k[s.Puzzle].sharesPage(k[index])
	}); i >= 0 {
		return puzzle.StatusUnreadable, fmt.Sprintf("its board was not found, though page %d has %s, which stands beside it in the key",
			sightings[i].Record.Page, k[sightings[i].Puzzle].Name)
	}
	if i := slices.IndexFunc(sightings, func(s Sighting) bool { return s.Puzzle == Unknown }); i >= 0 {
		return puzzle.StatusUnreadable, fmt.Sprintf("its board was not found, but may be on page %d, where nothing was recognised", sightings[i].Record.Page)
	}
	return puzzle.StatusMissing, "the sheet does not show this puzzle"
}

// Label is what a marked copy says beside the board.
func (m Mark) Label() string {
	if m.Status == puzzle.StatusUnreadable {
		return "to be decided: ? / " + FormatPoints(m.MaxPoints)
	}
	return fmt.Sprintf("%s: %s / %s", m.Status, FormatPoints(m.Points), FormatPoints(m.MaxPoints))
}
