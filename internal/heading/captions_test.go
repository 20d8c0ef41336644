package heading

import (
	"slices"
	"testing"

	"github.com/gridlens/gridlens/internal/mark"
)

func TestAVariantTakesItsGenreFromItsOwnerOrElseFromTheSection(t *testing.T) {
	for variant, want := range map[string]string{"World Tour 2": "icebarn", "Non-Consecutive": "fillomino"} {
		h, _ := Of(slices.Values([]mark.Caption{{Text: variant}, {Text: "Fillomino"}}), false)
		if h.Genre == nil || h.Genre.Name != want || len(h.Variants) != 1 {
			t.Errorf("%s gives %+v, want a variant of %s", variant, h, want)
		}
	}
}
