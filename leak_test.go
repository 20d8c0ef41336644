//go:build matprofile

package gridlens_test

import (
	"strings"
	"testing"

	"gocv.io/x/gocv"

	"github.com/gridlens/gridlens"
)

// The tag makes gocv count its Mats.
func TestNoMatLeaks(t *testing.T) {
	probe := gocv.NewMat()
	if gocv.MatProfile.Count() == 0 {
		t.Fatal("the profile does not see an open Mat")
	}
	must(t, probe.Close())

	for _, path := range []string{"samples/booklet.pdf", "samples/simulated-photo.jpg", "samples/simulated-scan.png", "source/testdata/three-pages.tif"} {
		_, err := gridlens.SolveFile(t.Context(), path, gridlens.Options{DebugDir: t.TempDir()})
		must(t, err)
	}
	for _, kind := range []string{"battleships", "criss-cross", "jigsaw-loop", "mastermind", "sudoku-killer"} {
		printSample(t, kind, "dark-mode").read()
	}
	if open := gocv.MatProfile.Count(); open > 0 {
		var stacks strings.Builder
		must(t, gocv.MatProfile.WriteTo(&stacks, 1))
		t.Errorf("%d Mats are still open:\n%s", open, &stacks)
	}
}
