package referee_test

import (
	"testing"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// Its 4 alone makes a Slitherlink with one solution, and its borders would then be a loop that someone has drawn.
func TestAnUnknownGenresRegionsAreNoAnswerToOneOfItsClues(t *testing.T) {
	s := sketchOf(". . . . . 4", ". 7 . . . .", ". . . . . .", ". . . . . .").parted(scene.Line, scene.Bold, "aaaabc", "addabc", "addabc", "aaaabc")
	wantRecord(t, s.readAs(t, ""), puzzle.StatusUnsupported, "no genre")
}
