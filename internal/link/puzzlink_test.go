package link_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/puzzle"
)

const site = "https://puzz.link/p?"

// vectors are small boards of our own. Each link opens in puzz.link's code as the board beside it.
var vectors = map[string]string{
	"akari/3/2/6.g0./":                       `"akari","grid":["1 . #",". 0 #"]`,
	"balance/3/2/0g1-119g":                   `"balance-loop","grid":["o . @","@8 @4 ."]`,
	"battleship/4/2/1h2g30123456./2/11g/31s": `"battleships","grid":["~ ^ v <","> # @ ?"],"top":"1 . . 2","left":". 3","fleet":[3,1]`,
	"battleship/5/5/pzk//c":                  `"battleships","grid":[". . . . .",". . . . .",". . . . .",". . . . .",". . . . ."],"fleet":[3,2,2,1,1,1]`,
	"castle/3/2/142a23101200.10./":           `"castle-wall","grid":["o2> . @1<","2^ # o"]`,
	"cave/3/1/-10.+100":                      `"cave","grid":["16 ? 256"]`,
	"cbanana/3/1/=000@000*0000":              `"choco-banana","grid":["4096 8192 12240"]`,
	"country/3/2/k0g4":                       `"country-road","grid":[". 4 .",". . ."],"regions":["a b b","a b b"]`,
	"doppelblock/3/3/1j0j1j":                 `"doppelblock","grid":[". . .",". 1 .",". . ."],"top":"1 . .","left":". . 0"`,
	"easyasabc/3/3/2/1j2k1j2j":               `"easy-as-abc","grid":[". . .",". B .",". . ."],"top":"A . .","bottom":". . B","right":". . A","letters":"AB"`,
	"fillomino/2/2/3h1":                      `"fillomino","grid":["3 .",". 1"]`,
	"fivecells/3/2/73b.a":                    `"five-cells","grid":["_ 3 .",". ? ."]`,
	"geradeweg/2/2/1h./":                     `"geradeweg","grid":["1 .",". o"]`,
	"hashi/3/2/2g.i":                         `"hashi","grid":["2 . ?",". . ."]`,
	"heyawake/3/2/k00g":                      `"heyawake","grid":["0 . .",". . ."],"regions":["a b b","a b b"]`,
	"hitori/3/2/1z-10.@a":                    `"hitori","grid":["1 35 36",". ? 10"]`,
	"icebarn/3/2/8076/6/9":                   `"icebarn","grid":[". ~ .",". . ."],"arrows":[[0,2,"down"]],"in":[0,0,"right"],"out":[1,2,"right"]`,
	"kakuro/3/2/l00m-3A7":                    `"kakuro","grid":["# # 3/. #","./20 . . #","./7 . . ."]`,
	"kurodoko/2/2/3h./":                      `"kurodoko","grid":["3 .",". ?"]`,
	"kurotto/2/2/0g.g":                       `"kurotto","grid":["0 .","? ."]`,
	"lits/2/2/o0":                            `"lits","grid":[". .",". ."],"regions":["a b","a b"]`,
	"magnets/2/2/01k1o0c0":                   `"magnets","grid":["+ +",". ."],"regions":["a b","a b"],"top":"1/0 ./.","left":"./. 1/."`,
	"mashu/3/2/b3":                           `"masyu","grid":["o . @",". o ."]`,
	"maxi/3/2/k0g4":                          `"maxi-loop","grid":[". 4 .",". . ."],"regions":["a b b","a b b"]`,
	"minarism/2/2/gjh":                       `"futoshiki","grid":[". .",". ."],"inequalities":[[[0,0],[0,1]],[[1,1],[0,1]]]`,
	"mines/2/2/0h./":                         `"minesweeper","grid":["0 .",". ?"]`,
	"nanro/2/2/0o2i":                         `"nanro","grid":["2 .",". ."],"regions":["a a","b b"]`,
	"nonogram/4/2/2g1112h":                   `"nonogram","grid":[". . . .",". . . ."],"top":"2 0 1 1","left":"2,1 0"`,
	"norinori/2/2/0o":                        `"norinori","grid":[". .",". ."],"regions":["a a","b b"]`,
	"nurikabe/2/2/2i":                        `"nurikabe","grid":["2 .",". ."]`,
	"pentominous/3/2/c0hb./":                 `"pentominous","grid":["_ F .",". Z ?"]`,
	"pentopia/2/2/9g6.//p":                   `"pentopia","grid":["^> .","v< ?"]`,
	"scrabble/2/2/1h-1a/2/AT/AZ":             `"scrabble","grid":["A .",". Z"],"words":["AT","AZ"]`,
	"shikaku/3/2/4j2":                        `"shikaku","grid":["4 . .",". . 2"]`,
	"simpleloop/3/2/4g":                      `"simple-loop","grid":[". . #",". . #"]`,
	"skyscrapers/2/2/1h2i1":                  `"skyscrapers","grid":[". .",". ."],"top":"1 .","bottom":". 2","right":". 1"`,
	"slither/5/2/16cg.d":                     `"slitherlink","grid":["1 1 . 2 .",". . ? 3 ."]`,
	"snake/2/2/l01h2":                        `"snake","grid":["@ o",". ."],"top":"1 .","left":". 2"`,
	"squarejam/2/2/i2":                       `"square-jam","grid":[". .",". 2"]`,
	"starbattle/2/2/1/o0":                    `"star-battle","grid":[". .",". ."],"regions":["a b","a b"],"stars":1`,
	"sudoku/4/4/1t4":                         `"sudoku","grid":["1 . . .",". . . .",". . . .",". . . 4"],"regions":["a a b b","a a b b","c c d d","c c d d"]`,
	"suguru/2/2/0o2i":                        `"suguru","grid":["2 .",". ."],"regions":["a a","b b"]`,
	"tapa/3/2/8a9bk9.g":                      `"tapa","grid":["8 1,3 1,1,?","1,1,1,1 ? ."]`,
	"tents/11/2/1q0jhi0":                     `"tents","grid":[". . T . . . . . . . .",". . . . . . . . . . T"],"top":"1 . . . . . . . . . .","left":". 0"`,
	"yajilin/2/2/41a0.710":                   `"yajilin","grid":["1> .","# 16v"]`,
	"yinyang/3/2/b6":                         `"yin-yang","grid":["o . @",". @ ."]`,
}

func specOf(t testing.TB, fields string) puzzle.Spec {
	t.Helper()
	var spec puzzle.Spec
	if err := json.Unmarshal([]byte(`{"genre":`+fields+`}`), &spec); err != nil {
		t.Fatal(err)
	}
	return spec
}

// compact writes a puzzle without the spaces that line up its columns.
func compact(spec puzzle.Spec) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(puzzletest.Text(spec)), " "), ` "`, `"`)
}

func samples(t testing.TB) map[string]puzzle.Record {
	t.Helper()
	paths, err := filepath.Glob("../../samples/puzzles/*.json")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no samples: %v", err)
	}
	records := map[string]puzzle.Record{}
	for _, path := range paths {
		var record puzzle.Record
		data, err := os.ReadFile(path)
		if err = errors.Join(err, json.Unmarshal(data, &record)); err != nil {
			t.Fatal(err)
		}
		records[strings.TrimSuffix(filepath.Base(path), ".json")] = record
	}
	return records
}

func TestVectors(t *testing.T) {
	for query, fields := range vectors {
		want := specOf(t, fields)
		if got, err := genre.FromPuzzlink(site + query); err != nil || compact(got) != compact(want) {
			t.Errorf("%s reads as %s, %v\nwant %s", query, compact(got), err, compact(want))
		}
		if got, err := genre.Puzzlink(want); got != site+query {
			t.Errorf("%s is written %s, %v; want %s", fields, got, err, query)
		}
	}
}

func TestSamplesComeBackWithTheSameSolutionOrAreRefused(t *testing.T) {
	known := map[string]bool{}
	for _, fields := range vectors {
		known[specOf(t, fields).Genre] = true
	}
	for name, record := range samples(t) {
		spec := *record.Puzzle
		url, err := genre.Puzzlink(spec)
		givenDigits := spec.Genre == "futoshiki" && strings.ContainsAny(strings.Join(spec.Grid, ""), "123456789")
		if !known[spec.Genre] || len(spec.Variants) > 0 || spec.Optimize || givenDigits {
			if !errors.Is(err, link.ErrUnsupported) {
				t.Errorf("%s: got %q, %v; want a refusal", name, url, err)
			}
			continue
		}
		back, readErr := genre.FromPuzzlink(url)
		if err != nil || readErr != nil {
			t.Errorf("%s: %v, %v", name, err, readErr)
			continue
		}
		want, got := genre.Solve(t.Context(), spec), genre.Solve(t.Context(), back)
		if got.Status != puzzle.StatusUnique || !reflect.DeepEqual(got.Solution, want.Solution) {
			t.Errorf("%s comes back as another puzzle: %s", name, puzzletest.Text(got))
		}
	}
}

func TestOtherWaysToWriteALink(t *testing.T) {
	for url, same := range map[string]string{
		"http://pzv.jp/p.html?bag/3/1/2h":                                                     "cave/3/1/2h",
		"\tpuzz.link/p?cave_edit/3/1/2h/\n":                                                   "cave/3/1/2h",
		"HTTPS://www.PUZZ.link/p?type=player&cave/3/1/2h#x":                                   "cave/3/1/2h",
		"https://pzplus.tck.mn/p.html?cave/3/1/2h&click=1":                                    "cave/3/1/2h",
		"https://pzprxs.vercel.app/p?cave%2F3%2F1%2F%2B100h":                                  "cave/3/1/+100h",
		site + "cave/3/1/%000h":                                                               "cave/3/1/@000h",
		site + "yajirin/b/2/1/+1./":                                                           "yajilin/2/1/0.0./",
		site + "fillomino/2/1/2g0":                                                            "fillomino/2/1/2g",
		site + "battleship/2/1//1/12o":                                                        "battleship/2/1/ih/1/21o",
		site + "pentopia/1/1/g/12/15v/337k/24as/24bo/23fg/337i/23rg/334u/335s/33bk/24bk/337o": "pentopia/1/1/g//p",
	} {
		spec, err := genre.FromPuzzlink(url)
		if got, _ := genre.Puzzlink(spec); err != nil || got != site+same || !link.IsURL(url) {
			t.Errorf("%q is read as %s, %v; want %s", url, got, err, same)
		}
	}
	for _, path := range []string{"", "round.pdf", "puzz.link", "scans/puzz.link/p?x", "C:/http/a.png"} {
		if link.IsURL(path) {
			t.Errorf("%q is taken for a link", path)
		}
	}
}

func TestLinksThatAreNotRead(t *testing.T) {
	for url, want := range map[string]string{
		"https://example.com/p?cave/1/1/g": "only links to",
		"https://puzz.link/list.html":      "no puzzle",
		site + "cave/3/3/2h":               "ends early",
		site + "cave/3/3/":                 "ends early",
		site + "cave/1/1/g5":               "goes on",
		site + "cave/1/1/-1!":              "makes no sense",
		site + "cave/129/1/g":              "width must be from 1 to 128",
		site + "cave/1/-1/g":               "height",
		site + "icebarn/2/1/011/0/6":       "OUT must be from 0 to 5",
		site + "scrabble/1/1/g/1/a<b":      "no word",
		site + "nurimisaki/1/1/g":          "unsupported",
		site + "slither/f/1/1/g":           "unsupported",
		site + "yajilin/ob/1/1/a":          "unsupported",
		site + "cave/v:/1/1/g":             "unsupported",
		site + "pzprv3/cave/1/1/.":         "unsupported",
		site + "fillomino/2/1/hg":          "unsupported",
		site + "pentopia/1/1/g//t":         "unsupported",
		site + "battleship/2/2/jj/1/22s":   "unsupported",
		site + "sudoku/5/5/zk":             "unsupported",
		site + "nonogram/1/1/.1":           "unsupported",
		site + "yajilin/1/1/02":            "unsupported",
	} {
		_, err := genre.FromPuzzlink(url)
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, link.ErrUnsupported) != (want == "unsupported") {
			t.Errorf("%s: got %v, want %q", url, err, want)
		}
	}
}

func TestPuzzlinkDropsNothing(t *testing.T) {
	for fields, want := range map[string]string{
		`"cave","grid":["2"],"variants":["quadruples"]`:                 "variant",
		`"tapa","grid":["2"],"optimize":true`:                           "optimizer",
		`"cave","grid":["2"],"even":[[0,0]]`:                            `"even"`,
		`"doppelblock","grid":[". #"]`:                                  `"#" at row 1, column 2`,
		`"snake","grid":["."],"top":"1","bottom":"0"`:                   "two ends",
		`"minesweeper","grid":["1 ."],"mines":1`:                        `"mines"`,
		`"nonogram","grid":["."],"top":"1"`:                             "without a clue",
		`"nonogram","grid":["."],"top":"1,1","left":"1"`:                `"1,1"`,
		`"skyscrapers","grid":["."],"top":"o"`:                          `"o"`,
		`"maxi-loop","grid":["1 2"],"regions":["a a"]`:                  `"2" at row 1, column 2`,
		`"nanro","grid":[". . ."],"regions":["a b a"]`:                  "several pieces",
		`"scrabble","grid":["."],"words":["ÉTÉ"]`:                       "A to Z",
		`"icebarn","grid":[". _"],"in":[0,0,"down"],"out":[0,0,"down"]`: `"_"`,
		`"sudoku","grid":[". . . .",". . . .",". . . .",". . . ."],"regions":["a a a a","b b b b","c c c c","d d d d"]`: "these regions",
	} {
		if url, err := genre.Puzzlink(specOf(t, fields)); !errors.Is(err, link.ErrUnsupported) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %q, %v; want a refusal with %q", fields, url, err, want)
		}
	}
}

func TestLaneCluesMoveToTheTopAndLeft(t *testing.T) {
	url, err := genre.Puzzlink(specOf(t, `"snake","grid":[". .",". ."],"top":"1 .","bottom":"1 2","right":". 0"`))
	if want := site + "snake/2/2/0012g0"; url != want {
		t.Errorf("got %s, %v; want %s", url, err, want)
	}
}

// FuzzDecode checks that whatever is read can be parsed without a panic, and survives being written and read again.
func FuzzDecode(f *testing.F) {
	for query := range vectors {
		f.Add(site + query)
	}
	f.Fuzz(func(t *testing.T, url string) {
		spec, err := genre.FromPuzzlink(url)
		if err != nil {
			return
		}
		genre.Convert(spec)
		again, err := genre.Puzzlink(spec)
		if errors.Is(err, link.ErrUnsupported) {
			return
		}
		if back, readErr := genre.FromPuzzlink(again); !reflect.DeepEqual(back, spec) {
			t.Errorf("%s\nis written %s, %v, and read as\n%s, %v", compact(spec), again, err, compact(back), readErr)
		}
	})
}
