package link_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/link"
)

func TestKakuroBlocksWithoutSumsHaveThreeSpellings(t *testing.T) {
	for _, block := range []string{"00", "--", "."} {
		spec, err := genre.FromPuzzlink(site + "kakuro/2/1/k" + block + "55")
		if want := `{"genre":"kakuro","grid":["# 5/. #","./5 . #"]}`; err != nil || compact(spec) != want {
			t.Errorf("%s is read as %s, %v", block, compact(spec), err)
		}
	}
}

func TestDigitGenresDropNothingInALink(t *testing.T) {
	for _, query := range []string{"minarism/2/2/1k", "suguru/2/1/0hg", "easyasabc/2/2/1/2m", "kakuro/128/1/"} {
		if _, err := genre.FromPuzzlink(site + query); !errors.Is(err, link.ErrUnsupported) {
			t.Errorf("%s: got %v", query, err)
		}
	}
	for _, fields := range []string{
		`"kakuro","grid":["# .","# ."]`,
		`"kakuro","grid":["# #","# 5"]`,
		`"kakuro","grid":["# 3/4","# ."]`,
		`"kakuro","grid":["# ?/.","# ."]`,
		`"futoshiki","grid":["1 .",". ."]`,
		`"easy-as-abc","grid":[". .",". ."],"letters":"XY"`,
	} {
		if url, err := genre.Puzzlink(specOf(t, fields)); !errors.Is(err, link.ErrUnsupported) {
			t.Errorf("%s: got %q, %v", fields, url, err)
		}
	}
}

func TestPenpaShowsTheMarksOfDigitGenres(t *testing.T) {
	const sudoku = `"sudoku","grid":[". . . .",". . . .",". . . .",". . . ."],`
	for _, test := range []struct{ fields, kind, want string }{
		{`"kakuro","grid":["./5 ."]`, "symbol", `{"14":[1,"kakuro",2]}`},
		{`"kakuro","grid":["./5 ."]`, "numberS", `{"177":["5",4]}`},
		{`"futoshiki","grid":["."]`, "symbol", `{"12":[1,"square_M",1]}`},
		{sudoku + `"variants":["arrow"],"sum_arrows":[[[0,0],[0,1],[1,2]]]`, "arrows", "[[18,19,28]]"},
		{sudoku + `"variants":["kropki-pairs"],"black_dots":[[[0,0],[0,1]]]`, "symbol", `{"210":[2,"circle_SS",2]}`},
		{sudoku + `"variants":["diagonal"]`, "lineE", `"73,82":80`},
	} {
		if got := string(exported(t, specOf(t, test.fields)).layer[test.kind]); !strings.Contains(got, test.want) {
			t.Errorf("%s has the %s %s, want %s", test.fields, test.kind, got, test.want)
		}
	}
	const pair = `[[[0,0],[0,1]]]`
	crowded := puzzletest.Parse(t, specOf(t, sudoku+`"variants":["kropki-pairs","xv"],"v":`+pair+`,"white_dots":`+pair))
	if _, err := link.Penpa(link.About{}, crowded.Puzzle.Clues(), nil); !errors.Is(err, link.ErrUnsupported) {
		t.Errorf("a dot beside a V gives %v", err)
	}
}
