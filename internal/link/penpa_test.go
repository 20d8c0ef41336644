package link_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/puzzle"
)

// opened is a Penpa+ link taken apart.
type opened struct {
	lines []string
	layer map[string]json.RawMessage
	check string
}

func open(t *testing.T, url string) opened {
	t.Helper()
	inflate := func(code string) string {
		packed, err := base64.StdEncoding.DecodeString(code)
		text, readErr := io.ReadAll(flate.NewReader(bytes.NewReader(packed)))
		if err = errors.Join(err, readErr); err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	_, query, _ := strings.Cut(url, "#m=solve&p=")
	board, answer, checked := strings.Cut(query, "&a=")
	o := opened{lines: strings.Split(inflate(board), "\n")}
	if err := json.Unmarshal([]byte(strings.ReplaceAll(o.lines[3], "zZ", "z")), &o.layer); err != nil || len(o.lines) != 19 {
		t.Fatalf("%d lines, %v", len(o.lines), err)
	}
	if checked {
		o.check = inflate(answer)
	}
	return o
}

func exported(t *testing.T, spec puzzle.Spec) opened {
	t.Helper()
	p := puzzletest.Parse(t, spec)
	answers, err := p.Problem.Answers(t.Context(), 1)
	if err != nil || len(answers) == 0 {
		t.Fatalf("no answer: %v", err)
	}
	url, err := link.Penpa(link.About{Title: p.Genre.Title, Rules: p.Genre.Rules}, p.Puzzle.Clues(), p.Puzzle.Draw(answers[0]))
	if err != nil {
		t.Fatal(err)
	}
	return open(t, url)
}

func TestPenpaSlitherlink(t *testing.T) {
	o := exported(t, specOf(t, `"slitherlink","grid":["3 3"]`))
	// The padded sheet is 6 by 5, so the cells are 14 and 15, and their corners start at 30.
	for _, pair := range [][2]string{
		{o.lines[0][:44], "square,2,1,38,0,1,1,114,76,104,104,0,0,0,0,T"},
		{o.lines[2], `["3","1","2"]~"combi"~["edgex",3]`},
		{string(o.layer["number"]), `{"14":["3",1,"1"],"15":["3",1,"1"]}`},
		{o.lines[5], "[14,1]"},
		{o.lines[7], `{"sol_loopedge":true}`},
		{o.check, `[[],[],["37,38,1","37,43,1","38,39,1","39,45,1","43,44,1","44,45,1"],[],[],[]]`},
	} {
		if pair[0] != pair[1] {
			t.Errorf("got %s, want %s", pair[0], pair[1])
		}
	}
}

func TestPenpaLeavesOutWhatItsCheckIgnores(t *testing.T) {
	o := exported(t, specOf(t, `"scrabble","grid":["A ?","C ."],"words":["AB","AC","BD","CD"]`))
	// Penpa+ passes over a letter written on a printed one, here the question mark.
	if want := `[[],[],[],[],["27,d"],[]]`; o.check != want {
		t.Errorf("got %s, want %s", o.check, want)
	}
}

func TestPenpaForEverySample(t *testing.T) {
	for name, record := range samples(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := exported(t, *record.Puzzle)
			if !strings.ContainsAny(o.check, "0123456789") || !strings.Contains(o.lines[7], "true") {
				t.Errorf("the answer check %s with options %s checks nothing", o.check, o.lines[7])
			}
			for _, word := range record.Puzzle.Words {
				if !bytes.Contains(o.layer["number"], []byte(word)) {
					t.Errorf("%s is not shown", word)
				}
			}
		})
	}
}

func TestPenpaKeepsTextAsText(t *testing.T) {
	clues := puzzletest.Parse(t, specOf(t, `"slitherlink","grid":["3 3"]`)).Puzzle.Clues()
	url, err := link.Penpa(link.About{Title: "<b>zS,\n%2C", Rules: "a<b\nc"}, clues, nil)
	if err != nil {
		t.Fatal(err)
	}
	o := open(t, url)
	if want := "Title: &lt;b&gt;zZS%2C &#37;2C,Author: ,,a&lt;b%2Dc,OFF,false"; !strings.HasSuffix(o.lines[0], want) || o.check != "" {
		t.Errorf("got %s with check %q, want it to end in %s with none", o.lines[0], o.check, want)
	}
}

func TestPenpaAsDrawnFlagsDoubtsAndWhatItCannotShow(t *testing.T) {
	at := func(kind puzzle.Kind, x, y float64, tone puzzle.Tone, text string) puzzle.Shape {
		return puzzle.Shape{Kind: kind, Points: []puzzle.Point{{X: x, Y: y}}, Tone: tone, Text: text}
	}
	url, err := link.PenpaAsDrawn(link.About{Author: "Test Author"}, []puzzle.Shape{
		at(puzzle.Fill, 0.5, 0.5, puzzle.White, ""), at(puzzle.Fill, 1.5, 0.5, puzzle.Black, ""),
		at(puzzle.Label, 0.5, 0.5, puzzle.Black, "3"), at(puzzle.Label, 0.5, 0.5, puzzle.Black, "4"), at(puzzle.Label, 0.5, 0.27, puzzle.Black, "7"),
	}, []puzzle.Cell{{Col: 1}, {Col: 2}})
	if err != nil {
		t.Fatal(err)
	}
	// With the flag outside the board there are 3 columns, so the first cell is point 16 of 35.
	o := open(t, url)
	for kind, want := range map[string]string{
		"surface": `{"16":10,"17":4,"18":10}`,
		"number":  `{"16":["3",1,"1"]}`,
		"numberS": `{"205":["!",10],"209":["!",10],"213":["!",10],"344":["7",1]}`,
	} {
		if got := string(o.layer[kind]); got != want {
			t.Errorf("%s: got %s, want %s", kind, got, want)
		}
	}
	if !strings.Contains(o.lines[0], "Author: Test Author") || !strings.Contains(o.lines[0], "no room for one of the marks at row 1") || o.lines[5] != "[16,1]" {
		t.Errorf("got the header %s and the cells %s", o.lines[0], o.lines[5])
	}
}

func TestPenpaDropsNoClue(t *testing.T) {
	clues := puzzletest.Parse(t, specOf(t, `"slitherlink","grid":["3 3"]`)).Puzzle.Clues()
	clues = append(clues, puzzle.Shape{Kind: puzzle.Label, Points: []puzzle.Point{{X: 0.5, Y: 0.5}}, Text: "4"})
	if _, err := link.Penpa(link.About{}, clues, nil); !errors.Is(err, link.ErrUnsupported) {
		t.Errorf("two numbers in one cell give %v", err)
	}
	if _, err := link.Penpa(link.About{}, nil, nil); err == nil {
		t.Error("a puzzle without a board gives a link")
	}
}

func TestPenpaChecksPieces(t *testing.T) {
	for fields, want := range map[string][3]string{
		`"tents","grid":["T ."]`:       {`{"14":[1,"tents",2]}`, `{"sol_tent":true}`, "15,2F"},
		`"akari","grid":["1 ."]`:       {`{}`, `{"sol_akari":true}`, "15,3H"},
		`"minesweeper","grid":["1 ."]`: {`{}`, `{"sol_mine":true}`, "15,4I"},
	} {
		o := exported(t, specOf(t, fields))
		if string(o.layer["symbol"]) != want[0] || o.lines[7] != want[1] || o.check != `[[],[],[],[],[],["`+want[2]+`"]]` {
			t.Errorf("%s: got %s, %s and %s, want %q", fields, o.layer["symbol"], o.lines[7], o.check, want)
		}
	}
}
