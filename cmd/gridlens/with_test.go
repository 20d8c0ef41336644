package main

import (
	"bytes"
	"html"
	"image"
	"image/draw"
	"image/png"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/puzzle"
)

// blotted returns the fixture's picture with a blot over its first clue, and the record of the clean one.
func (f *folder) blotted() (string, puzzle.Record) {
	clean, err := png.Decode(bytes.NewReader(f.fixtureBytes("clean.png")))
	f.must(err)
	whole := f.run(0, "read", "--json", fixture("clean.png")).records("read")[0]
	const row = 0
	col := slices.IndexFunc(strings.Fields(whole.Puzzle.Grid[row]), func(token string) bool { return token != puzzle.Empty })
	cell := (whole.Corners[1][0] - whole.Corners[0][0]) / 6
	centre := image.Pt(int(whole.Corners[0][0]+cell*(float64(col)+0.5)), int(whole.Corners[0][1]+cell*(float64(row)+0.5)))
	blotted := image.NewRGBA(clean.Bounds())
	draw.Draw(blotted, blotted.Rect, clean, image.Point{}, draw.Src)
	draw.Draw(blotted, image.Rect(-18, -16, 14, 19).Add(centre), image.Black, image.Point{}, draw.Src)
	var picture bytes.Buffer
	f.must(png.Encode(&picture, blotted))
	return picture.String(), whole
}

func (f *folder) save(name string, records ...puzzle.Record) {
	var text bytes.Buffer
	for _, record := range records {
		f.must(writeIndented(&text, record))
	}
	f.write(name, text.String())
}

func TestACorrectionGoesBackOntoItsPage(t *testing.T) {
	f := newFolder(t)
	picture, whole := f.blotted()
	f.write("set/a.png", picture)
	f.write("set/b.png", string(f.fixtureBytes("clean.png")))
	solve := strings.Fields("solve set -o out --json --genre slitherlink")
	with := append(slices.Clone(solve), "--with", "set/fixed.json")
	saved := f.run(exitUnsolved, solve...).records("unreadable unique")

	f.save("set/fixed.json", saved[0])
	f.run(exitUnsolved, with...).says("1 kept").records("unreadable unique") // it is not corrected yet

	saved[0].Puzzle, saved[0].Author = whole.Puzzle, "Test Author"
	f.save("set/fixed.json", saved[0])
	fixed := f.run(0, with...).says("1 kept").records("unique unique")[0]
	if !fixed.Edited || fixed.Source != "set/a.png" || fixed.Author != "Test Author" || len(fixed.Doubts) > 0 {
		t.Errorf("got %+v", fixed)
	}
	f.wantAnswer(fixed, whole.Corners[0][0], whole.Corners[0][1])
	fixed.Corners = [][2]float64{{pixelsLeft, pixelsTop}, {427, pixelsTop}} // the true ones, since a board of dots is placed only to a few pixels
	f.wantInk("out/a.solved.png", "", fixed)
	f.run(0, with...).says("2 kept")

	answered := f.read("out/a.solved.png")
	f.write("set/fixed.json", "")
	f.run(exitBadInput, with...).says("--with set/fixed.json: the file is empty")
	f.run(exitBadInput, solve...).says("1 kept").records("unreadable unique error")
	if f.read("out/a.solved.png") == answered {
		t.Error("the answer outlasted its correction")
	}
}

func TestACorrectionThatFitsNoBoardSaysWhy(t *testing.T) {
	f := newFolder(t)
	f.write("a.png", string(f.fixtureBytes("clean.png")))
	f.write("other/a.png", "another file of that name")
	read := f.run(0, "read", "--json", "a.png").records("read")[0]
	grid := func(rows ...string) *puzzle.Spec { return &puzzle.Spec{Genre: "slitherlink", Grid: rows} }
	faults := map[string]func(*puzzle.Record){
		"other/a.png, which is not among the inputs":            func(r *puzzle.Record) { r.Source = "other/a.png" },
		"for page 3, but the last page is 1":                    func(r *puzzle.Record) { r.Page = 3 },
		"no board lies from [0, 0] to [9, 9]; there is one":     func(r *puzzle.Record) { r.Corners = [][2]float64{{0, 0}, {9, 0}, {9, 9}, {0, 9}} },
		"corners: expected four":                                func(r *puzzle.Record) { r.Corners = r.Corners[:2] },
		"it has 1 rows and 2 columns, but the board there has ": func(r *puzzle.Record) { r.Puzzle = grid("3 3") },
		"most of its clues are others": func(r *puzzle.Record) {
			r.Puzzle = grid(slices.Repeat([]string{"0 0 0 0 0 0"}, len(read.Puzzle.Grid))...)
		},
		"was not used: grid": func(r *puzzle.Record) {
			r.Puzzle = grid(append([]string{"9 9 . . . ."}, read.Puzzle.Grid[1:]...)...)
		},
	}
	var records []puzzle.Record
	for _, spoil := range faults {
		records = append(records, read)
		spoil(&records[len(records)-1])
	}
	read.Source, read.Title = "/gone/a.png", "Moved"
	f.save("fixed.json", append(records, read, puzzle.Record{Format: puzzle.Format, Status: puzzle.StatusAnswered})...)
	o := f.run(exitBadInput, "solve", "a.png", "--with", "fixed.json").says("Moved: slitherlink", "Solved 1 of 1", "7 errors")
	for want := range faults {
		o.says(want)
	}
	f.run(exitBadInput, "solve", "a.png", "--with", "fixed.json", "--report", "fixed.json").says("never overwritten")
	f.run(exitBadInput, "solve", "a.png", "--with", "absent.json").says("--with absent.json: no such file")
}

func TestSuspectsAreShownAndNeverSolved(t *testing.T) {
	f := newFolder(t, "a.json", `{"genre":"slitherlink","grid":["3 0"]}`)
	const line = "suspect 1: the clue at row 1, column 2 could be 3 or absent, not 0"
	f.run(exitUnsolved, "solve", "a.json", "--report", "r.html").says(": none: ", line)
	record := f.run(exitUnsolved, "solve", "--json", "a.json").records("none")[0]
	if !strings.Contains(f.read("r.html"), line) || record.Solution != nil || record.Suspects[0].Field != "grid" {
		t.Errorf("got %+v", record)
	}
}

func TestTheReportIsAnIndexWhoseCommandAppliesACorrection(t *testing.T) {
	const odd = "-it's $(touch x) \"a\"\n\xe9"
	f := newFolder(t, odd+"/b.json", `{"title":"Two threes","max_points":2.5,"author":"Test Author","rules":"Draw <a> loop.","puzzle":`+unique+`}`)
	picture, whole := f.blotted()
	f.write(odd+"/a.png", picture)
	f.run(exitUnsolved, "solve", "-o", "out", "--password", "secret", "--genre", "slitherlink", "--", odd)
	page := f.read("out/gridlens-report.html")
	outcome{T: t, out: page}.says(`<tr><th>slitherlink</th><td>1</td><td>1</td><td>2</td></tr>`, `<a href="#p2">Two threes</a>`, `id="p2"`,
		"2.5 points, by Test Author", "Draw &lt;a&gt; loop.", `href="https://puzz.link/p?slither/2/1/`, ">Penpa&#43;</a>", `download="fixed.json"`)
	if strings.Contains(page, "secret") {
		t.Error("the report gives the password away")
	}
	inPage := func(pattern string) string {
		return html.UnescapeString(regexp.MustCompile(pattern).FindStringSubmatch(page)[1])
	}
	saved := inPage(`(?s)JSON</summary><pre>(.*?)</pre>`)
	f.write("fixed.json", regexp.MustCompile(`(?s)"grid": \[.*?\]`).ReplaceAllString(saved, `"grid": ["`+strings.Join(whole.Puzzle.Grid, `","`)+`"]`))
	self := f.command()
	shell := exec.CommandContext(t.Context(), "bash", "-c", `gridlens() { "$0" "$@"; }; `+inPage(`<code>(.*?)</code>`), self.Path)
	shell.Dir, shell.Env = self.Dir, self.Env
	if out, err := shell.CombinedOutput(); err != nil || !strings.Contains(string(out), "Solved 2 of 2") {
		t.Errorf("%v: %s", err, out)
	}
}
