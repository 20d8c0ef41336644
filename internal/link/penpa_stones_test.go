package link_test

import "testing"

func TestPenpaChecksStonesByColour(t *testing.T) {
	o := exported(t, specOf(t, `"yin-yang","grid":[". o @ ."]`))
	if want := `[[],[],[],[],[],["18,1A","21,2A"]]`; o.check != want || o.lines[7] != `{"sol_circle":true}` {
		t.Errorf("got %s with options %s, want %s", o.check, o.lines[7], want)
	}
}
