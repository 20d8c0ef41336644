package server

import (
	"bytes"
	"encoding/json"
	"image"
	"image/jpeg"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/lab/simulate"
	"github.com/gridlens/gridlens/puzzle"
)

func truthOf(t testing.TB, name string) puzzletest.Truth {
	t.Helper()
	truth, err := puzzletest.LoadTruth(t.Context(), "../../../../samples/puzzles/"+name+".json")
	if err != nil {
		t.Fatal(err)
	}
	return truth
}

func printed(t testing.TB, heading string, spec puzzle.Spec) simulate.Picture {
	t.Helper()
	picture, err := simulate.Plain().Print(heading, spec, puzzletest.Parse(t, spec).Puzzle.Clues())
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// answered is a sample with a simulated solver's writing on it.
func answered(t testing.TB, name, heading string, effort simulate.Effort) simulate.Picture {
	truth, hand := truthOf(t, name), simulate.NewHand(1)
	hand.Attempt(truth.Puzzle, truth.Spec, truth.Answer, effort)
	return hand.On(printed(t, heading, truth.Spec))
}

func jpegOf(t testing.TB, picture image.Image) string {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 92}); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func setToken(rows []string, c puzzle.Cell, token string) {
	row := strings.Fields(rows[c.Row])
	row[c.Col] = token
	rows[c.Row] = strings.Join(row, " ")
}

// misprint is a simulated photo of the sample Slitherlink with a 3 for the 1 in row 3, column 5.
func misprint(t testing.TB) string {
	spec := specOf(t, "slitherlink")
	if spec.Grid[2] != mendedRow {
		t.Fatal("the sample has changed")
	}
	setToken(spec.Grid, puzzle.Cell{Row: 2, Col: 4}, "3")
	return jpegOf(t, simulate.Photo(printed(t, "Slitherlink", spec), simulate.Mild, 1).Image)
}

const mendedRow = ". . 3 . 1 1 . ."

// mendMisprint opens the misprint, and corrects it.
func (p tab) mendMisprint() {
	p.Helper()
	p.open("photo.jpg", misprint(p))
	p.see(".clean .conflict, .clean .doubt", "")
	p.draw(point{4.5, 2.5})
	p.press("1")
	p.see(".badge", "One solution")
}

// saved downloads the puzzle's file.
func (p tab) saved(stem string) (record puzzle.Record) {
	p.Helper()
	p.press("Save")
	p.must(json.Unmarshal([]byte(p.download("Puzzle file, to open again", stem+".puzzle.json")), &record))
	return record
}

// specOf returns a sample's puzzle without solving it.
func specOf(t testing.TB, name string) puzzle.Spec {
	t.Helper()
	var record puzzle.Record
	if err := json.Unmarshal([]byte(sample(t, "puzzles/"+name+".json")), &record); err != nil {
		t.Fatal(err)
	}
	return *record.Puzzle
}
