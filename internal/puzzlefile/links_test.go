package puzzlefile

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

func TestLinksAsPeoplePasteThem(t *testing.T) {
	const plain, penpa = "https://puzz.link/p?slither/2/1/3d", "https://swaroopg92.github.io/penpa-edit/"
	pasted := []string{
		plain + "=", plain + "=&fbclid=x", plain + "?utm_source=x", plain + "/=&amp;a=b", "https://puzz.link/p?slither%2F2%2F1%2F3d=&fbclid=x",
		penpa + "?m=solve&p=" + plain, penpa + "#m=solve&p=" + plain + "&a=x", penpa + "?m=solve&p=" + url.QueryEscape(plain),
		"https://l.example.com/?u=" + url.QueryEscape(penpa+"?m=solve&p="+plain) + "&h=x",
		"<" + plain + ">", `"` + plain + `"`, "[A loop](" + plain + ")",
	}
	for _, ending := range []string{"\n", "\r\n", "\r", "\r\r\n", "\u0085", "\u2028"} {
		for first := range pasted {
			lines := slices.Concat(pasted[first:], pasted[:first])
			records, err := Read(strings.NewReader(strings.Join(lines, ending) + ending))
			if err != nil || len(records) != len(lines) {
				t.Fatalf("%q after %s: %d records, %v", ending, lines[0], len(records), err)
			}
			for i, r := range records {
				if r.Puzzle == nil || !slices.Equal(r.Puzzle.Grid, []string{"3 3"}) {
					t.Fatalf("%s: %+v", lines[i], r)
				}
			}
		}
	}
}

func TestASoundLinkThatCannotBeSolvedIsUnsupported(t *testing.T) {
	square, err := genre.Puzzlink(puzzle.Spec{Genre: "magnets", Grid: []string{". .", ". ."}, Regions: []string{"a a", "a a"}})
	if err != nil {
		t.Fatal(err)
	}
	for link, want := range map[string]puzzle.Status{
		square: puzzle.StatusUnsupported,
		"https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRB": puzzle.StatusUnsupported,
		square + "zzzz": puzzle.StatusError,
		"https://example.com/?u=https://example.org/": puzzle.StatusError,
	} {
		if records, err := Read(strings.NewReader(link)); err != nil || records[0].Status != want {
			t.Errorf("%s: %+v, %v", link, records, err)
		}
	}
}
