package grade

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// threePuzzles has two of one title on its first page, a solved copy, and one without a title on its second.
func threePuzzles() (key Key) {
	for _, r := range []puzzle.Record{
		{Title: "Loop", Page: 1, MaxPoints: 10}, {Title: "Loop", Page: 1, MaxPoints: 20},
		{Title: "Loop", Page: 2, Status: puzzle.StatusAnswered}, {Page: 2, MaxPoints: 0.5},
	} {
		key.Add(r, &Print{})
	}
	return key
}

func seen(index, page int, status puzzle.Status) Sighting {
	return Sighting{Puzzle: index, Record: puzzle.Record{Page: page, Status: status}}
}

func labels(marks []Mark) string {
	var all []string
	for _, m := range marks {
		all = append(all, m.Label())
	}
	return strings.Join(all, "; ")
}

func TestSettlingASheet(t *testing.T) {
	const right, wrong, blank = puzzle.StatusRight, puzzle.StatusWrong, puzzle.StatusBlank
	for want, sightings := range map[string][]Sighting{
		"wrong: 0 / 10; right: 20 / 20; right: 0.5 / 0.5":         {seen(2, 1, right), seen(1, 2, right), seen(0, 2, wrong)},
		"missing: 0 / 10; missing: 0 / 20; blank: 0 / 0.5":        {seen(2, 1, blank)},
		"right: 10 / 10; to be decided: ? / 20; missing: 0 / 0.5": {seen(0, 1, right)},
		"right: 10 / 10; right: 20 / 20; to be decided: ? / 0.5":  {seen(0, 1, right), seen(1, 1, right), seen(Unknown, 2, "")},
		"right: 10 / 10; to be decided: ? / 20; wrong: 0 / 0.5": {
			seen(0, 1, blank), seen(0, 2, right), seen(0, 3, blank), seen(1, 1, right), seen(1, 2, wrong), seen(2, 4, wrong), seen(2, 5, wrong),
		},
	} {
		if got := labels(threePuzzles().Settle("a.pdf", sightings, nil)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestDecisionsStandInForVerdicts(t *testing.T) {
	key := threePuzzles()
	decisions, err := key.ReadDecisions(strings.NewReader("\ufeff" + `{"title":"loop","status":"right"}
		{"title":"Loop (2)","status":"right"} {"title":"Loop (2)","status":"partial","points":7.5}`))
	marks := key.Settle("a.pdf", []Sighting{seen(0, 1, puzzle.StatusUnreadable), seen(1, 1, puzzle.StatusRight)}, decisions)
	if got := labels(marks); err != nil || got != "right: 10 / 10; partial: 7.5 / 20; missing: 0 / 0.5" || !marks[1].Decided || marks[2].Decided {
		t.Errorf("got %s, %v", got, err)
	}
	for text, want := range map[string]string{
		`{"title":"Snake","status":"right"}`:            `no puzzle "Snake"; it has Loop, Loop (2), Puzzle 3`,
		`{"title":"Loop","status":"unreadable"}`:        "must be one of",
		`{"title":"Loop","status":"right","points":11}`: "from 0 to 10 points",
		`{"title":"Loop","status":"right"}{"pints":1}`:  `decision 2: expected an object`,
	} {
		if _, err := key.ReadDecisions(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestPointsFromAFile(t *testing.T) {
	for text, want := range map[string]string{
		"title,points\r\nloop,1\r\n\r\n\"Loop (2)\", 2\r\n": "3.5",
		"\ufeff3;1,25\n":    "31.25",
		"Loop\t0.1\n2\t0.2": "0.8",
		"Loop,1\n1,2":       "line 2: Loop has been given its points already",
		"Loop,-1":           `line 1: "-1" is not a number of points`,
		"Loop,NaN":          `line 1: "NaN" is not a number of points`,
		"Loop 5":            "line 1: expected a puzzle and its points",
		"4,1":               `line 1: the key has no puzzle "4"`,
		"":                  "it gives no points",
	} {
		key := threePuzzles()
		err := key.ReadPoints(strings.NewReader(text))
		if err == nil && FormatPoints(key.Total()) != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v and %v, want %s", text, key.Total(), err, want)
		}
	}
}

func FuzzPointsAndDecisions(f *testing.F) {
	f.Add("Loop,1\n2,3")
	f.Add(`{"title":"Loop","status":"wrong","points":1}`)
	f.Fuzz(func(t *testing.T, text string) {
		key := threePuzzles()
		_ = key.ReadPoints(strings.NewReader(text))
		decisions, _ := key.ReadDecisions(strings.NewReader(text))
		for _, m := range key.Settle("", nil, decisions) {
			if !(m.Points >= 0 && m.Points <= m.MaxPoints) {
				t.Errorf("%v of %v points", m.Points, m.MaxPoints)
			}
		}
	})
}

// sceneOf has # for shading, and digits for clues.
func sceneOf(rows ...string) *scene.Scene {
	s := scene.Blank(len(rows), len(rows[0]))
	for c := range s.Cells(0) {
		switch text := rows[c.Row][c.Col : c.Col+1]; text {
		case ".":
		case "#":
			s.Set(scene.In(c), scene.Shade, scene.Sure(scene.Grey))
		default:
			s.Spots = append(s.Spots, scene.Spot{Centre: c.Centre(), Kind: scene.Sure(scene.Clue), Text: scene.Sure(text)})
		}
	}
	return s
}

func TestAPrintIsKnownAnyWayUpAndUnderWriting(t *testing.T) {
	key := sceneOf("1#..", "##2.", "3.#4")
	best := func(sheet *scene.Scene) (most float64, at placement) {
		for _, p := range placements(key, sheet) {
			if l := likeness(traitsOf(key), func(t trait) float64 { return t.shownBy(sheet, key, p) }); l > most {
				most, at = l, p
			}
		}
		return most, at
	}
	for want, sheet := range map[placement]*scene.Scene{
		{}:                           sceneOf("1###", "##2#", "3##4"),
		{quarters: 1}:                sceneOf("3#1", ".##", "#2.", "4.."),
		{2, puzzle.Cell{Row: 1}}:     sceneOf("....", "4#.3", ".2##", "..#1"),
		{shift: puzzle.Cell{Col: 2}}: sceneOf("..1#..", "..##2.", "..3.#4"),
	} {
		if l, at := best(sheet); l < certain || at != want {
			t.Errorf("got %.2f at %v, want %v", l, at, want)
		}
	}
	if l, _ := best(sceneOf("5#..", "##6.", "7.#8")); l >= possible {
		t.Errorf("other clues on the same shading have a likeness of %.2f", l)
	}
	if n := contradictions(traitsOf(key), key, sceneOf("1#..", "##7.", "..#4")); n != 1 {
		t.Errorf("one clue is another and one is hidden, which makes %d contradictions", n)
	}
}

func TestALayoutTellsAnotherBoardFromARule(t *testing.T) {
	inked := func(boxes ...image.Rectangle) *layout {
		var l layout
		for i := range l {
			if slices.ContainsFunc(boxes, image.Pt(i%blocks, i/blocks).In) {
				l[i] = 0.1
			}
		}
		return &l
	}
	board := image.Rect(2, 2, 12, 10)
	if _, extra := inked(board, image.Rect(0, 30, blocks, 31)).compare(inked(board)); extra {
		t.Error("a rule passed for a board")
	}
	if _, extra := inked(board, image.Rect(20, 20, 24, 23)).compare(inked(board)); !extra {
		t.Error("a board was passed over")
	}
	if likeness, _ := inked(image.Rect(22, 2, 30, 12)).compare(new(inked(board).turned())); likeness < 0.99 {
		t.Errorf("a turned page has a likeness of %.2f", likeness)
	}
}
