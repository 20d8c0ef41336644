package gridlens_test

import (
	"image"
	"testing"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

func onlyResult(t *testing.T, picture *image.RGBA, options gridlens.Options) gridlens.Result {
	t.Helper()
	results, err := reader.SolvePage(t.Context(), t.Name(), source.Page{Number: 1, Image: picture, Scale: 1}, options)
	if must(t, err); len(results) != 1 {
		t.Fatalf("got %d boards", len(results))
	}
	return results[0]
}

func TestABoardAsDrawnIsTheSamePuzzle(t *testing.T) {
	for _, kind := range []string{"slitherlink", "yajilin", "skyscrapers", "star-battle", "tapa", "scrabble"} {
		t.Run(kind, func(t *testing.T) {
			truth := sample(t, kind)
			first := onlyResult(t, printSample(t, kind, "contest").Image, gridlens.Options{Redraw: gridlens.RedrawAll, ReadOnly: true})
			board, _ := first.AsDrawn()
			again := onlyResult(t, board.Image(), gridlens.Options{Genre: truth.Spec.Genre})
			if again.Record.Status != puzzle.StatusUnique {
				t.Fatalf("got %s: %s", again.Record.Status, again.Record.Message)
			}
			if mismatch := truth.Mismatch(again.Record, again.Mesh); mismatch != "" {
				t.Error(mismatch)
			}
		})
	}
}

func TestABoardThatIsReadCarriesNoDrawingUnasked(t *testing.T) {
	result := onlyResult(t, printSample(t, "slitherlink", "contest").Image, gridlens.Options{Redraw: gridlens.RedrawUnread, Originals: true})
	if _, err := gridlens.PenpaAsDrawn(result); err == nil || result.Drawing != nil || result.Original != nil {
		t.Errorf("a board that is %s has a drawing or a picture", result.Record.Status)
	}
}
