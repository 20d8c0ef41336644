package puzzlefile

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

func openIn(t *testing.T, text string) (messages string) {
	t.Helper()
	records, err := Read(strings.NewReader(text))
	if err != nil || records[0].Puzzle == nil {
		t.Fatalf("%s: %v, %v", text, records, err)
	}
	for _, d := range records[0].Doubts {
		messages += d.Message
	}
	return messages
}

func TestAnEditSettlesOnlyTheDoubtAtItsPlace(t *testing.T) {
	var record puzzle.Record
	if err := json.Unmarshal([]byte(`{"format":1,"puzzle":{"grid":["1 . .",". . .",". . ."],"regions":["a a a","a a a","a b b"],"top":"4 . .",
		"words":["CAT","DOG"],"thermometers":[[[0,2],[1,2]]]},
		"doubts":[{"cell":[0,0],"message":"A"},{"cell":[2,0],"message":"B"},{"cell":[0,2],"message":"C"},{"cell":[-1,0],"message":"D"},
		{"cell":[0,3],"choices":["CAT","COT"],"message":"E"}]}`), &record); err != nil {
		t.Fatal(err)
	}
	Seal(&record)
	saved, _ := json.Marshal(record)
	for _, c := range [][3]string{
		{"", "", "ABCDE"}, {`"1 . ."`, `"1   . ."`, "ABCDE"}, {`"a b b"`, `"a z z"`, "ABCDE"}, {`"DOG"`, `"DIG"`, "ABCDE"},
		{`"1 . ."`, `"7 . ."`, "BCDE"}, {`"a b b"`, `"b b b"`, "ACDE"}, {`[1,2]]`, `[0,1]]`, "ABDE"}, {`"4 . ."`, `"5 . ."`, "ABCE"},
		{`"CAT","DOG"`, `"COT","DOG"`, "ABCD"},
	} {
		if got := openIn(t, strings.Replace(string(saved), c[0], c[1], 1)); got != c[2] {
			t.Errorf("with %s for %s, %s are open, want %s", c[1], c[0], got, c[2])
		}
	}
}

func TestDoubtsWithoutADigest(t *testing.T) {
	const unread, either = `[{"cell":[0,0],"message":"could not read the mark here"}]`, `[{"cell":[0,0],"choices":["1","7"],"message":"the mark is unclear"}]`
	for _, c := range []struct {
		token, doubts string
		open          bool
	}{
		{".", unread, true}, {"2", unread, false}, {"1", either, true}, {"7", either, false}, {".", either, false},
		{"2", `[{"cell":[0,0],"message":"found no ice"}]`, true}, {"2", `[{"cell":[999999,0]}]`, true}, {"2", `"none"`, false},
	} {
		if got := openIn(t, `{"puzzle":{"grid":["`+c.token+`"]},"doubts":`+c.doubts+`}`); (got != "") != c.open {
			t.Errorf("%s with %s: %q", c.token, c.doubts, got)
		}
	}
}
