package main

import (
	"fmt"
	"slices"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/terminal"
	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/heading"
	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

// sieve passes on a booklet's puzzles, and holds back its other boards: the art on its cover, and solved copies.
type sieve struct {
	keep  func(gridlens.Result) error
	drop  func(result gridlens.Result, reason string)
	cover *gridlens.Result // waits for the next board to tell what it is
	input string
	sizes map[[2]int]bool // of the input's puzzles so far
}

func (s *sieve) add(result gridlens.Result) error {
	record := result.Record
	if record.Source == s.input && s.cover != nil && record.Page > 1 && isHeaded(record) {
		s.drop(*s.cover, "it seems to be the art on a cover")
		s.cover = nil
	}
	if err := s.flush(); err != nil {
		return err
	}
	if record.Source != s.input || s.sizes == nil {
		s.input, s.sizes = record.Source, map[[2]int]bool{}
		if _, named := heading.ReadLine(record.Title); record.Page == 1 && isUnread(record) && !named && !isHeaded(record) {
			s.cover = &result
			return nil
		}
	}
	if record.Status == puzzle.StatusAnswered && s.sizes[sizeOf(result.Mesh)] {
		s.drop(result, "it seems to be the solved copy of a puzzle")
		return nil
	}
	return s.pass(result)
}

// flush passes on a board that is still waiting.
func (s *sieve) flush() error {
	waiting := s.cover
	if s.cover = nil; waiting == nil {
		return nil
	}
	return s.pass(*waiting)
}

func (s *sieve) pass(result gridlens.Result) error {
	if result.Record.Status != puzzle.StatusAnswered {
		s.sizes[sizeOf(result.Mesh)] = true
	}
	return s.keep(result)
}

func sizeOf(mesh puzzle.Mesh) [2]int {
	if len(mesh.Points) == 0 {
		return [2]int{}
	}
	return [2]int{len(mesh.Points), len(mesh.Points[0])}
}

func isHeaded(record puzzle.Record) bool { return record.MaxPoints > 0 || record.Rules != "" }

func isUnread(record puzzle.Record) bool {
	return record.Status == puzzle.StatusUnsupported || record.Status == puzzle.StatusUnreadable
}

// settleDrawing keeps a result's Drawing only if it is to be used, though nobody asked for it. It then
// flags what the genre could not read as well.
func settleDrawing(result *gridlens.Result, format string) {
	d, record := result.Drawing, result.Record
	_, partial := drawing.Board(record)
	switch {
	case d == nil || record.Status == puzzle.StatusUnsupported && result.Original == nil:
	case result.Original != nil, format == "penpa" && d.Obscured, format != "penpa" && partial:
		result.Drawing = nil
	default:
		for _, doubt := range record.Doubts {
			if len(doubt.Choices) > 0 && !slices.ContainsFunc(d.Doubts, func(own puzzle.Doubt) bool { return own.Cell == doubt.Cell }) {
				d.Doubts = append(d.Doubts, doubt)
			}
		}
	}
}

// boardOf returns what stands for a result in print: its drawing, its original picture, or its clean board.
func boardOf(result gridlens.Result) (overlay.Board, bool) {
	if board, ok := result.AsDrawn(); ok {
		return board, true
	}
	if result.Original == nil {
		return drawing.Board(result.Record)
	}
	board := drawing.Headed(result.Record)
	board.Picture, board.Notice = result.Original, "This board could not be read, and is shown as its original picture."
	if result.Record.Status == puzzle.StatusAnswered {
		board.Notice = "This board already has an answer in it, and is shown as its original picture."
	}
	return board, true
}

// drawingWarnings says that a result's drawing is unchecked, and where it is in doubt.
func drawingWarnings(result gridlens.Result) []string {
	const mostNamed = 5
	board, ok := result.AsDrawn()
	if !ok {
		return nil
	}
	warnings, doubts := []string{board.Notice}, result.Drawing.Doubts
	for _, doubt := range doubts[:min(len(doubts), mostNamed)] {
		warnings = append(warnings, "in doubt: "+terminal.Clean(doubt.Message))
	}
	if len(doubts) > mostNamed {
		warnings = append(warnings, fmt.Sprintf("and %d more", len(doubts)-mostNamed))
	}
	return warnings
}
