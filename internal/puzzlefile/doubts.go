package puzzlefile

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// Seal notes in each of a record's doubts what the puzzle has there, so that an edit shows once the record has been saved.
func Seal(record *puzzle.Record) {
	if record.Puzzle == nil {
		return
	}
	for i, doubt := range record.Doubts {
		record.Doubts[i].Digest = digestAt(*record.Puzzle, doubt)
	}
}

// Carry gives the record of an entry's puzzle what it keeps of the entry.
func Carry(entry puzzle.Record, record *puzzle.Record) {
	record.ID, record.Title, record.Doubts = entry.ID, entry.Title, slices.Clone(entry.Doubts)
	record.MaxPoints, record.Author, record.Rules = entry.MaxPoints, entry.Author, entry.Rules
	Seal(record)
}

// openDoubts returns the saved doubts whose marks have not been edited. Earlier releases passed over the field,
// so nothing in it is an error.
func openDoubts(saved json.RawMessage, spec puzzle.Spec) (open []puzzle.Doubt) {
	const most = 1000
	var doubts []puzzle.Doubt
	_ = json.Unmarshal(saved, &doubts)
	for _, d := range doubts[:min(len(doubts), most)] {
		const reach = puzzle.MaxSide / 8 // A doubt is drawn, so it must lie near the board.
		rows, cols := sizeOf(spec)
		d.Cell = puzzle.Cell{Row: min(max(d.Cell.Row, -reach), rows+reach), Col: min(max(d.Cell.Col, -reach), cols+reach)}
		if d.Message == "" {
			d.Message = "the mark " + d.Cell.Place(rows, cols) + " is in doubt"
		}
		if !settled(spec, d) {
			open = append(open, d)
		}
	}
	return open
}

func settled(spec puzzle.Spec, d puzzle.Doubt) bool {
	if d.Digest != "" {
		return d.Digest != digestAt(spec, d)
	}
	// Without a digest, a mark was saved as the first of its choices, or left empty if it could not be read.
	token := tokenAt(spec, d.Cell)
	if len(d.Choices) > 0 {
		return slices.Contains(d.Choices[1:], token) && token != puzzle.Empty && token != d.Choices[0] ||
			isCellsOwn(d) && token != "" && !strings.Contains(token, d.Choices[0])
	}
	return isCellsOwn(d) && token != "" && token != puzzle.Empty
}

// isCellsOwn tells a doubt about a cell's token from one about a border, a cage or a word at that place.
func isCellsOwn(d puzzle.Doubt) bool {
	subject := strings.TrimPrefix(d.Message, "could not read ")
	return slices.ContainsFunc([]string{"the mark ", "the clue ", "the number ", "the letter "}, func(start string) bool {
		return strings.HasPrefix(subject, start) && !strings.HasPrefix(subject, "the mark at the edge")
	})
}

func sizeOf(spec puzzle.Spec) (rows, cols int) {
	if len(spec.Grid) > 0 {
		cols = len(strings.Fields(spec.Grid[0]))
	}
	return len(spec.Grid), cols
}

// field returns a token of some rows, or "".
func field(rows []string, c puzzle.Cell) string {
	if c.Row < 0 || c.Row >= len(rows) {
		return ""
	}
	if tokens := strings.Fields(rows[c.Row]); c.Col >= 0 && c.Col < len(tokens) {
		return tokens[c.Col]
	}
	return ""
}

// tokenAt returns the token in a cell of the board, or of the clues outside it.
func tokenAt(spec puzzle.Spec, c puzzle.Cell) string {
	switch rows, cols := sizeOf(spec); {
	case c.Row < 0:
		return field([]string{spec.Top}, puzzle.Cell{Col: c.Col})
	case c.Row >= rows:
		return field([]string{spec.Bottom}, puzzle.Cell{Col: c.Col})
	case c.Col < 0:
		return field([]string{spec.Left}, puzzle.Cell{Col: c.Row})
	case c.Col >= cols:
		return field([]string{spec.Right}, puzzle.Cell{Col: c.Row})
	}
	return field(spec.Grid, c)
}

// digestAt sums up the marks that a doubt may be about, and no others.
func digestAt(spec puzzle.Spec, d puzzle.Doubt) string {
	c, marks := d.Cell, []any{tokenAt(spec, d.Cell)}
	word := slices.IndexFunc(d.Choices, func(choice string) bool { return slices.Contains(spec.Words, choice) })
	switch {
	case field(spec.Grid, c) != "":
		for _, next := range []puzzle.Cell{c.Add(-1, 0), c.Add(0, 1), c.Add(1, 0), c.Add(0, -1)} {
			marks = append(marks, field(spec.Regions, c) == field(spec.Regions, next))
		}
		marks = append(marks, listedAt(spec, c))
	case word >= 0:
		marks = append(marks, d.Choices[word])
	case c.Row >= 0 && c.Row < len(spec.Guesses):
		marks = append(marks, spec.Guesses[c.Row])
	case marks[0] == "":
		marks = append(marks, spec.Stars, spec.Fleet, spec.Words, spec.Pieces, spec.Digits, spec.Repeats)
		if spec.Letters != "" || spec.Mines != 0 { // Saved digests of other genres stay as they are.
			marks = append(marks, spec.Letters, spec.Mines)
		}
	}
	data, _ := json.Marshal(marks)
	return fmt.Sprintf("%.4x", sha256.Sum256(data))
}

// listedAt returns the cages, arrows, thermometers and the like that name a cell, whichever fields they are in.
func listedAt(spec puzzle.Spec, c puzzle.Cell) (items []json.RawMessage) {
	spec.Fleet, spec.Digits, spec.Grid, spec.Regions = nil, nil, nil, nil
	var fields map[string]json.RawMessage
	data, _ := json.Marshal(spec)
	_ = json.Unmarshal(data, &fields)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		var list []json.RawMessage
		_ = json.Unmarshal(fields[name], &list)
		for _, item := range list {
			if bytes.Contains(item, fmt.Appendf(nil, "[%d,%d]", c.Row, c.Col)) || bytes.Contains(item, fmt.Appendf(nil, "[%d,%d,", c.Row, c.Col)) {
				items = append(items, item)
			}
		}
	}
	return items
}
