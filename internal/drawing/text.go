package drawing

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/heading"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

var statedPoints = regexp.MustCompile(`(?i)\d ?(?:points?|pts?|punkte?|puntos?|punt[io]?|punten)\b`)

// Headed returns a board with nothing but what a record's page says of it.
func Headed(record puzzle.Record) overlay.Board {
	board := overlay.Board{Title: record.Title}
	if record.MaxPoints > 0 && !statedPoints.MatchString(record.Title) {
		if board.Points = strconv.FormatFloat(record.MaxPoints, 'f', -1, 64) + " point"; record.MaxPoints != 1 {
			board.Points += "s"
		}
	}
	if record.Author != "" && !strings.Contains(record.Title, record.Author) {
		board.Text = append(board.Text, "Author: "+record.Author)
	}
	for paragraph := range strings.Lines(record.Rules) {
		if paragraph = strings.TrimSpace(paragraph); paragraph != "" {
			board.Text = append(board.Text, paragraph)
		}
	}
	return board
}

// nameRules adds the genre, variants and optimizer that a board's text leaves out, so that a print of it can be solved.
func nameRules(board *overlay.Board, p genre.Parsed) {
	names, variants := []string{p.Genre.Title}, slices.Sorted(slices.Values(p.Spec.Variants))
	for _, variant := range variants {
		if v, known := genre.FindVariant(variant); known {
			names = append(names, v.Title)
		}
	}
	stated, _ := heading.ReadLine(board.Title)
	switch subtitle := "(" + strings.Join(names, ", ") + ")"; { // Without brackets it would pass for the title.
	case board.Title == "":
		if board.Title = names[0]; len(names) > 1 {
			board.Title += " (" + strings.Join(names[1:], ", ") + ")"
		}
	case slices.Contains(board.Text, subtitle):
	case stated.Genre != p.Genre || !slices.Equal(stated.Variants, variants):
		board.Text = slices.Insert(board.Text, 0, subtitle)
	}
	if p.Spec.Optimize && !slices.ContainsFunc(board.Text, setsObjective) {
		board.Text = append(board.Text, "Optimization: "+p.Genre.Optimizer)
	}
}

func setsObjective(paragraph string) bool {
	lead, _, _ := strings.Cut(paragraph, ":")
	h, _ := heading.ReadLine(lead + ":")
	return h.Optimize
}
