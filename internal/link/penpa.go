package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

const (
	penpaAddress = "https://swaroopg92.github.io/penpa-edit/#m=solve&p="
	cellPixels   = 38
)

// About is the text that goes with a puzzle.
type About struct{ Title, Author, Rules string }

// Penpa returns a Penpa+ link for solving a puzzle, from the shapes of its Clues. If answer holds the
// shapes that Draw gives for its one solution, Penpa+ tells the solver when they have it; nil leaves that out.
func Penpa(about About, clues, answer []puzzle.Shape) (string, error) {
	return newPenpaBoard(clues, false).link(about, answer)
}

// PenpaAsDrawn is Penpa for a board of no known genre, whose cells are its filled ones. It marks the doubtful cells,
// and those with more than Penpa+ can show.
func PenpaAsDrawn(about About, shapes []puzzle.Shape, doubts []puzzle.Cell) (string, error) {
	for _, c := range doubts { // An invisible shape makes room for a flag outside the board.
		shapes = append(slices.Clip(shapes), puzzle.Shape{Kind: puzzle.Label, Points: []puzzle.Point{c.Centre()}})
	}
	s := newPenpaBoard(shapes, true)
	for _, c := range s.crowded {
		about.Rules += fmt.Sprintf("\nPenpa+ has no room for one of the marks at %v.", c)
	}
	for _, c := range slices.Concat(doubts, s.crowded) {
		s.flag(c)
	}
	return s.link(about, nil)
}

func (s *penpaBoard) link(about About, answer []puzzle.Shape) (string, error) {
	if len(s.cells) == 0 {
		return "", errors.New("the puzzle has no board to draw")
	}
	check := s.answerCheck(answer)
	if s.err != nil {
		return "", s.err
	}
	if check.note != "" {
		about.Rules += "\n\n" + check.note
	}
	cells := make([]int, len(s.cells))
	previous := 0
	for i, c := range s.cells {
		id := s.point(c.Centre())
		cells[i], previous = id-previous, id
	}
	var failure error
	text := func(value any) string {
		data, err := json.Marshal(value)
		failure = errors.Join(failure, err)
		return string(data)
	}
	lines := []string{
		s.header(about), "[0,0,0,0]", text(s.grid) + "~" + check.tool, text(s.layer()), "", text(cells), "[]", text(check.options),
		`"x"`, `"x"`, "[3,2,3]", "", `"x"`, "0", "", "", "{}", text(check.tags), "",
	}
	// Penpa+ expands every pair of characters that starts with z, so a real z is escaped.
	url := penpaAddress + deflate(strings.ReplaceAll(strings.Join(lines, "\n"), "z", "zZ"))
	if len(check.options) > 0 {
		url += "&a=" + deflate(text(check.parts))
	}
	if failure != nil {
		return "", failure
	}
	return url, nil
}

func (s *penpaBoard) header(about About) string {
	// Both end up as HTML, after Penpa+ has undone its own escapes.
	escape := func(text string) string {
		return strings.NewReplacer("%", "&#37;", ",", "%2C", "\r", "", "\n", "%2D").Replace(html.EscapeString(text))
	}
	centre := s.point(s.origin.Corner().Add(float64(s.cols)/2, float64(s.rows)/2))
	return fmt.Sprintf("square,%d,%d,%d,0,1,1,%d,%d,%d,%d,0,0,0,0,Title: %s,Author: %s,,%s,OFF,false",
		s.cols, s.rows, cellPixels, (s.cols+1)*cellPixels, (s.rows+1)*cellPixels, centre, centre,
		escape(strings.Join(strings.Fields(about.Title), " ")), escape(strings.Join(strings.Fields(about.Author), " ")), escape(about.Rules))
}

// layer returns the puzzle's layer. It replaces Penpa's own, so every key must be there.
func (s *penpaBoard) layer() map[string]any {
	layer := map[string]any{"nobulbthermo": s.bands, "arrows": s.arrows}
	for _, key := range []string{"thermo", "direction", "squareframe", "polygon", "killercages"} {
		layer[key] = []int{}
	}
	for _, key := range []string{"command_redo", "command_undo", "command_replay"} {
		layer[key] = map[string][]int{"__a": {}}
	}
	for key, marks := range s.marks {
		layer[key] = marks
	}
	return layer
}

func deflate(text string) string {
	var packed bytes.Buffer
	// Neither a valid level nor a buffer can fail.
	w, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}
