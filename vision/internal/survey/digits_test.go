package survey

import (
	"testing"

	"github.com/gridlens/gridlens/internal/scene"
)

func TestTheDigitReaderSettlesWhichDigitButLeavesALongerNumberInDoubt(t *testing.T) {
	if got := withDigit(scene.Rank(map[string]float64{"4": 0.7, "8": 0.3}), scene.Rank(map[string]float64{"8": 0.95, "4": 0.05})); got.Of("8") < 0.9 {
		t.Errorf("an 8 is read as %v", got)
	}
	if got := withDigit(scene.Sure("41"), scene.Sure("4")); got.Of("41") < 0.1 {
		t.Errorf("41 is read as %v", got)
	}
}
