// Package marksheet writes what a contest's sheets earned: a table for spreadsheets, and a page on which a person decides the rest.
package marksheet

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/internal/grade"
	"github.com/gridlens/gridlens/puzzle"
)

// Row is one sheet's scores, in the order of the key. It has none if the sheet could not be read.
type Row struct {
	Sheet  string
	Scores []Score
}

// Score is what a sheet earns for a puzzle.
type Score struct {
	Status puzzle.Status
	Points float64
}

// Total returns the points that are certain.
func (r Row) Total() (points float64) {
	for _, s := range r.Scores {
		points += s.Points
	}
	return points
}

// Undecided counts the puzzles that wait for a person.
func (r Row) Undecided() (n int) {
	for _, s := range r.Scores {
		if s.Status == puzzle.StatusUnreadable {
			n++
		}
	}
	return n
}

// Text is the score's points, or a question mark, which no sum takes for 0 unnoticed.
func (s Score) Text() string {
	if s.Status == puzzle.StatusUnreadable {
		return "?"
	}
	return grade.FormatPoints(s.Points)
}

// WriteCSV writes a line for each sheet, with a column for each puzzle.
func WriteCSV(w io.Writer, key grade.Key, rows []Row) error {
	head := []string{"sheet"}
	for _, p := range key {
		head = append(head, asText(p.Name))
	}
	lines := [][]string{append(head, "total", "undecided")}
	for _, r := range rows {
		line := []string{asText(r.Sheet)}
		for _, s := range r.Scores {
			line = append(line, s.Text())
		}
		if len(r.Scores) == 0 {
			lines = append(lines, append(append(line, make([]string, len(key))...), "error", strconv.Itoa(len(key))))
		} else {
			lines = append(lines, append(line, grade.FormatPoints(r.Total()), strconv.Itoa(r.Undecided())))
		}
	}
	return csv.NewWriter(w).WriteAll(lines)
}

// asText keeps a spreadsheet from running a name as a formula. That goes for each part after a semicolon or comma too,
// since in many countries it splits a line at other places than ours.
func asText(name string) string {
	var text strings.Builder
	opening := true
	for _, r := range terminal.Clean(name) {
		if opening && strings.ContainsRune("=+-@＝＋－＠", r) {
			text.WriteByte('\'')
		}
		text.WriteRune(r)
		opening = r == ';' || r == ',' || opening && (unicode.IsSpace(r) || r == '"' || unicode.Is(unicode.Cf, r))
	}
	return text.String()
}
