package overlay_test

import (
	"bytes"
	"image/jpeg"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/overlay"
	"github.com/gridlens/gridlens/puzzle"
)

func booklet(t *testing.T, answersAtBack bool, boards ...overlay.Board) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := overlay.PDF(t.Context(), &file, boards, answersAtBack); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

var tenByTen = []puzzle.Shape{in(puzzle.Circle, 0, 0), in(puzzle.Circle, 9, 9)}

func TestBookletKeepsTextInOrderAndInAnyLatinScript(t *testing.T) {
	const rules = "Tô đen một số ô. Colorează câteva pătrățele și ğ, ł, ő, ŋ, ɛ (2★)."
	word := in(puzzle.Caption, 1, 11)
	word.Text = "ALMOND"
	pdf := booklet(t, false, overlay.Board{
		Title: "Ra\u0308tsel 1", Points: "7 points", Text: []string{"Author: Test Author", rules}, Clues: append(slices.Clone(tenByTen), word), Notice: "Unchecked.",
	})
	got := strings.Join(strings.Fields(string(poppler(t, pdf, "pdftotext", "-layout", "-", "-"))), " ")
	if want := "Rätsel 1 7 points Author: Test Author " + rules + " ALMOND Unchecked."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBookletLosesNoneOfOverlongText(t *testing.T) {
	pdf := booklet(t, false, overlay.Board{Title: strings.Repeat("T", 200), Text: []string{strings.Repeat("rule ", 1500)}, Clues: tenByTen, Notice: "End"})
	text := string(poppler(t, pdf, "pdftotext", "-", "-"))
	if strings.Count(text, "T") != 200 || strings.Count(text, "rule") != 1500 || strings.Count(text, "\f") != 2 || !strings.Contains(text, "End") {
		t.Errorf("got %d pages: %s", strings.Count(text, "\f"), text)
	}
}

func TestBookletHasABookmarkForEachBoardAndAnswer(t *testing.T) {
	pdf := booklet(t, true, overlay.Board{Title: "Mřížka", Clues: tenByTen, Answer: []puzzle.Shape{in(puzzle.Star, 4, 4)}},
		overlay.Board{Clues: tenByTen}, overlay.Board{Title: "Last", Clues: tenByTen})
	var got []string
	for _, item := range regexp.MustCompile(`<item page="(\d+)">(.*?)</item>`).FindAllSubmatch(poppler(t, pdf, "pdftohtml", "-xml", "-i", "-stdout", "-", "unused"), -1) {
		got = append(got, string(item[2])+" "+string(item[1]))
	}
	if want := []string{"Mřížka 1", "Puzzle 2 1", "Last 2", "Answers 3", "Answer: Mřížka 3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBookletShowsAPictureInPlaceOfABoard(t *testing.T) {
	var picture bytes.Buffer
	if err := jpeg.Encode(&picture, plain(4*overlay.PictureCell, 2*overlay.PictureCell, 0), nil); err != nil {
		t.Fatal(err)
	}
	if box, _ := inkIn(render(t, booklet(t, false, overlay.Board{Picture: picture.Bytes()}), 1)); box.Empty() || (box.Dx()+box.Dy()/2)/box.Dy() != 2 {
		t.Errorf("the picture inks %v", box)
	}
	if overlay.PDF(t.Context(), new(bytes.Buffer), []overlay.Board{{Picture: []byte("no JPEG")}}, false) == nil {
		t.Error("a broken picture is no error")
	}
}
