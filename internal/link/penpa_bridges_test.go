package link_test

import "testing"

func TestPenpaHashi(t *testing.T) {
	o := exported(t, specOf(t, `"hashi","grid":["2 . 3",". . 1"]`))
	// The padded sheet is 7 wide, so the first cell is 16.
	for _, pair := range [][2]string{
		{o.lines[2], `["3","2","2"]~"combi"~["hashi",3]`},
		{o.lines[5], "[16,1,1,5,1,1]"},
		{string(o.layer["deletelineE"]), "{}"},
		{o.check, `[[],["16,17,2","17,18,2","18,25,1"],[],[],[],[]]`},
	} {
		if pair[0] != pair[1] {
			t.Errorf("got %s, want %s", pair[0], pair[1])
		}
	}
}
