package parse_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

func TestMalformedLoops(t *testing.T) {
	const (
		ice    = `"genre":"icebarn","grid":[". .",". _"],"in":[0,0,"right"],"out":[1,0,"down"]`
		portal = ice + `,"variants":["drive-thru"],"portals":`
		maxi   = `"genre":"maxi-loop","grid":["1 .",". ."],"regions":["a a","b b"]`
	)
	for _, c := range [][2]string{
		{`"genre":"icebarn","grid":[". ."]`, "in: it is missing"},
		{ice + `,"grid":[". 3",". _"]`, "grid, row 1, column 2: expected"},
		{ice + `,"grid":[". ~",". _"],"variants":["black-ice"]`, "grid, row 1, column 2: expected"},
		{ice + `,"in":[0,1,"right"]`, "in, row 1, column 2: going right"},
		{ice + `,"out":[1,1,"down"]`, "out: [1, 1] (row 2, column 2) is not on the board"},
		{ice + `,"out":[0,0,"left"]`, "out, row 1, column 1: IN and OUT"},
		{ice + `,"arrows":[[0,1,"down"]]`, "arrows, row 1, column 2: the arrow points down"},
		{ice + `,"portals":[[[0,0,0,1],[0,1,0,2]]]`, "portals: it means nothing"},
		{portal + `[[[0,0,1,1],[0,1,0,2]]]`, "pair 1: [0, 0, 1, 1] does not run along"},
		{portal + `[[[0,0,0,999999999999],[0,2,1,2]]]`, "is not on the border at [0, 2]"},
		{portal + `[[[0,0,0,2],[0,2,1,2]]]`, "2 cells long and the other 1"},
		{portal + `[[[0,0,0,1],[0,1,0,0]]]`, "row 1, column 1: two portals"},
		{`"genre":"yajilin","grid":[". 2"]`, "grid, row 1, column 2"},
		{`"genre":"castle-wall","grid":[". o>"]`, "grid, row 1, column 2"},
		{`"genre":"geradeweg","grid":[". 0"]`, "grid, row 1, column 2"},
		{`"genre":"balance-loop","grid":[". 4"]`, "grid, row 1, column 2"},
		{`"genre":"regional-loop","grid":[". 4"],"regions":["a a"]`, "grid, row 1, column 2"},
		{`"genre":"liar-loop","grid":[". 4"]`, "regions: it is missing"},
		{maxi + `,"grid":["1 2",". ."]`, "grid, row 1, column 2: this region has a number"},
		{maxi + `,"variants":["extra-regions"],"extra_regions":[{"cells":[[0,0]]}]`, "extra_regions, entry 1: it needs a value"},
	} {
		var spec puzzle.Spec
		if err := json.Unmarshal([]byte("{"+c[0]+"}"), &spec); err != nil {
			t.Fatal(err)
		}
		if _, err := genre.Parse(spec); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%s: got error %v, want %q", c[0], err, c[1])
		}
	}
}
