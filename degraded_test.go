package gridlens_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
)

// degraded names a simulated picture of a sample: a photo if the seed is even, and else a scan.
type degraded struct {
	print string // the sample and the style, with a slash between
	level simulate.Level
	seed  uint64
}

func (d degraded) printout(t *testing.T) printout {
	kind, style, _ := strings.Cut(d.print, "/")
	p, degrade := printSample(t, kind, style), simulate.Photo
	if d.seed%2 == 1 {
		degrade = simulate.Scan
	}
	p.Picture = degrade(p.Picture, d.level, d.seed)
	return p
}

func TestMarksThatAreEasilyLostAreRead(t *testing.T) {
	for name, c := range map[string]degraded{
		"the pale foot of an E":         {"meandering-words/textbook", simulate.Moderate, 100146},
		"the tip of a thermometer":      {"pentominous-thermo/thumbnail", simulate.Moderate, 100851},
		"arrows that touch digits":      {"icebarn-black-ice/thumbnail", simulate.Mild, 100993},
		"arrows with small heads":       {"icebarn-world-tour/schoolbook", simulate.Moderate, 300513},
		"an arrow into a digit's bar":   {"icebarn-black-ice/thumbnail", simulate.Moderate, 301472},
		"a ship's end in steep light":   {"battleships/dark-mode", simulate.Harsh, 300654},
		"a black cell in glare":         {"castle-wall/narrow", simulate.Harsh, 302454},
		"a small 6 like a speck":        {"snake-regions/sepia", simulate.Moderate, 301848},
		"ice at the edge of a shadow":   {"icebarn-drive-thru/narrow", simulate.Moderate, 201212},
		"the page's edge like a frame":  {"snake-regions/textbook", simulate.Harsh, 101660},
		"a blurred 0 outside the board": {"battleships-optimizer/large-print", simulate.Harsh, 201550},
	} {
		t.Run(name, func(t *testing.T) { c.printout(t).wantSolved() })
	}
}

// Each of these has a mark that is easily misread or lost, and most make a puzzle with one answer even then.
func TestPicturesThatInviteAWrongAnswer(t *testing.T) {
	for name, c := range map[string]degraded{
		"a shadow's corner like water": {"battleships/narrow", simulate.Harsh, 401324},
		"IN and OUT like numbers":      {"icebarn-world-tour/schoolbook", simulate.Moderate, 301588},
		"a speck like a colon":         {"scrabble/plain", simulate.Harsh, 400365},
		"a hair like a dash":           {"word-snails-optimizer/sepia", simulate.Moderate, 100035},
		"grain like dashes":            {"word-snails/schoolbook", simulate.Harsh, 101924},
		"a hair like a 1":              {"snake-regions/heavy", simulate.Moderate, 201073},
		"a grey disc in shadow":        {"choco-banana-even-odd/plain", simulate.Moderate, 100242},
		"bold lines in glare":          {"snake-regions-optimizer/newspaper", simulate.Harsh, 100556},
		"a grey line in glare":         {"tapa-palindrome/contest", simulate.Harsh, 100628},
		"an arrow between digits":      {"icebarn-black-ice/newspaper", simulate.Mild, 101593},
		"a corner between black cells": {"castle-wall/large-print", simulate.Harsh, 301494},
		"a margin like a column":       {"scrabble/screen", simulate.Harsh, 101812},
		"a small 5 like a 6":           {"sudoku-quadruples/textbook", simulate.Moderate, 200741},
		"a pale circle":                {"sudoku-quadruples/textbook", simulate.Moderate, 201164},
		"a pale digit in a circle":     {"sudoku-quadruples/sepia", simulate.Moderate, 201636},
		"a worn arrow":                 {"icebarn/contest", simulate.Moderate, 300780},
		"pale ice":                     {"icebarn-drive-thru/hairline", simulate.Moderate, 302541},
		"dim portals":                  {"icebarn-drive-thru/dark-mode", simulate.Moderate, 301156},
	} {
		t.Run(name, func(t *testing.T) { c.printout(t).wantNoBluff() })
	}
}

// The marks are left out of the print, so that no reader, however good, can solve these.
func TestALostMarkIsReported(t *testing.T) {
	truth := sample(t, "icebarn-drive-thru")
	for message, lost := range map[string][]puzzle.Kind{
		"no ice":                     {puzzle.Fill},
		"no marks of the drive-thru": {puzzle.PortalLine, puzzle.Chevron, puzzle.Dart},
	} {
		t.Run(message, func(t *testing.T) {
			rest := slices.DeleteFunc(truth.Puzzle.Clues(), func(s puzzle.Shape) bool { return slices.Contains(lost, s.Kind) })
			printShapes(t, truth, "plain", truth.Title, rest).wantUnreadable(message)
		})
	}
}

func TestAnArrowWithoutItsHeadIsNeverDropped(t *testing.T) {
	truth := sample(t, "icebarn")
	shapes := truth.Puzzle.Clues()
	arrow := &shapes[slices.IndexFunc(shapes, func(s puzzle.Shape) bool { return s.Kind == puzzle.Arrow })]
	arrow.Kind, arrow.Tone, arrow.Size = puzzle.Path, puzzle.Black, 0.05
	printShapes(t, truth, "plain", truth.Title, shapes).wantNoBluff()
}

func (p printout) wantUnreadable(reason string) {
	p.Helper()
	if record := p.wantStatus(puzzle.StatusUnreadable); !strings.Contains(record.Message, reason) {
		p.Errorf("the message is %q, want it to say %q", record.Message, reason)
	}
}
