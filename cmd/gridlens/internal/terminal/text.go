package terminal

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlens/gridlens/puzzle"
)

// Clean replaces the control characters of a file name or heading, which a terminal would obey.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case unicode.IsControl(r):
			return utf8.RuneError
		}
		return r
	}, text)
}

// Place says where a record comes from.
func Place(r puzzle.Record) string {
	place := r.Source
	if r.Page > 0 {
		place += fmt.Sprintf(", page %d", r.Page)
	}
	if name := cmp.Or(r.Title, strings.Trim(string(r.ID), `"`)); name != "" {
		place += ", " + name
	}
	return Clean(place)
}

// Kind names a puzzle's rules and size.
func Kind(spec *puzzle.Spec) string {
	if spec == nil || len(spec.Grid) == 0 {
		return ""
	}
	kind := strings.Join(append([]string{spec.Genre}, spec.Variants...), " + ")
	if spec.Optimize {
		kind += " optimizer"
	}
	return Clean(strings.TrimSpace(fmt.Sprintf("%s %d×%d", kind, len(spec.Grid), len(strings.Fields(spec.Grid[0])))))
}

// Notes lists what a user should know beyond a record's status.
func Notes(r puzzle.Record) []string {
	var notes []string
	if r.Objective != nil {
		notes = append(notes, fmt.Sprintf("the optimum is %d", *r.Objective))
	}
	for _, c := range r.Corrections {
		notes = append(notes, Clean(fmt.Sprintf("%v: read as %q rather than %q", c.Cell, c.To, c.From)))
	}
	if r.Edited {
		notes = append(notes, "this is the corrected puzzle, not the one that was read")
	}
	notes = append(notes, doubts(r)...)
	for i, s := range r.Suspects {
		notes = append(notes, Clean(fmt.Sprintf("suspect %d: %s", i+1, s.Message)))
	}
	if len(r.Inferred) > 0 {
		notes = append(notes, "not shown, so inferred: "+strings.Join(r.Inferred, ", "))
	}
	return notes
}

// Warnings lists the doubts that came with a saved reading, which do not show in its status.
func Warnings(r puzzle.Record) []string {
	if r.Status == puzzle.StatusUnreadable {
		return nil
	}
	return doubts(r)
}

func doubts(r puzzle.Record) (lines []string) {
	lead := ""
	if r.Status != puzzle.StatusUnreadable {
		lead = "warning: the saved reading is in doubt: "
	}
	for _, d := range r.Doubts {
		switch {
		case d.Message != "" && strings.Contains(r.Message, d.Message):
		case strings.Contains(d.Message, d.Cell.String()):
			lines = append(lines, lead+Clean(d.Message))
		default:
			lines = append(lines, lead+Clean(fmt.Sprintf("%v: %s", d.Cell, d.Message)))
		}
	}
	return lines
}

// Headline is a record on one line.
func Headline(r puzzle.Record) string {
	line := Place(r) + ": "
	if kind := Kind(r.Puzzle); kind != "" {
		line += kind + ": "
	}
	line += string(r.Status)
	if r.Message != "" {
		line += ": " + Clean(r.Message)
	}
	return line
}

// Wrap breaks a paragraph into lines of at most 80 characters, each after the indent.
func Wrap(text, indent string) string {
	var out strings.Builder
	line := indent
	for word := range strings.FieldsSeq(text) {
		if line != indent && utf8.RuneCountInString(line+word) > 80 {
			out.WriteString(strings.TrimRight(line, " ") + "\n")
			line = indent
		}
		line += word + " "
	}
	return out.String() + strings.TrimRight(line, " ") + "\n"
}

// Count writes a number with its noun.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// CleanLines is Clean for text that may have several lines.
func CleanLines(text string) string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i, line := range lines {
		lines[i] = Clean(line)
	}
	return strings.Join(lines, "\n")
}
