package server

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/drawing"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/lab/puzzletest"
	"github.com/gridlens/gridlens/puzzle"
)

// spoiler takes marks out of a puzzle, and notes the touches that put each back.
type spoiler struct {
	tab
	spec  puzzle.Spec
	mends []func()
}

func (s *spoiler) mend(tool string, touches func()) {
	s.mends = append(s.mends, func() {
		s.pressIn(".chips", tool)
		touches()
	})
}

func centres(cells ...puzzle.Cell) (points []point) {
	for _, c := range cells {
		points = append(points, point{c.Centre().X, c.Centre().Y})
	}
	return points
}

func edgeBetween(a, b puzzle.Cell) point {
	middle := a.Centre().Toward(b.Centre(), 0.5)
	return point{middle.X, middle.Y}
}

func (s *spoiler) keys(text string) {
	for _, key := range text {
		s.pressIn(".keypad", string(key))
	}
}

// pop takes the last item off a list that has any.
func pop[T any](list *[]T, use func(T)) {
	if n := len(*list); n > 0 {
		use((*list)[n-1])
		*list = (*list)[:n-1]
	}
}

var (
	alike        = regexp.MustCompile(`[\d,]+|[A-Z]|[\^>v<]+`)
	withAnArrow  = regexp.MustCompile(`\d[\^>v<]$`)
	otherArrowOf = strings.NewReplacer("^", "v", "v", "^", "<", ">", ">", "<")
)

// tokens spoils one of each form, on the board and beside it. A clue with a direction is turned round, and any other is left out.
func (s *spoiler) tokens() {
	tokens, seen := drawing.Tokens(s.spec), map[string]bool{}
	rows, cols := len(s.spec.Grid), len(strings.Fields(s.spec.Grid[0]))
	for _, c := range slices.SortedFunc(maps.Keys(tokens), puzzle.Cell.Compare) {
		token, side := tokens[c], slices.Index([]bool{c.Row < 0, c.Col >= cols, c.Row >= rows, c.Col < 0}, true)
		form := fmt.Sprint(side >= 0, strings.Contains(token, ","), alike.ReplaceAllStringFunc(token, func(part string) string { return strconv.FormatBool(part[0] <= '9') }))
		if seen[form] {
			continue
		}
		seen[form] = true
		spoilt, keys := puzzle.Empty, strings.ReplaceAll(token, ".", "")
		if withAnArrow.MatchString(token) {
			spoilt, keys = otherArrowOf.Replace(token), token[len(token)-1:]
		}
		if side < 0 {
			setToken(s.spec.Grid, c, spoilt)
		} else {
			lane := []string{*s.spec.Side(puzzle.Direction(side))}
			setToken(lane, puzzle.Cell{Col: []int{c.Col, c.Row}[side%2]}, spoilt)
			*s.spec.Side(puzzle.Direction(side)) = lane[0]
		}
		s.mend("Clues", func() { s.draw(centres(c)...); s.keys(keys) })
	}
}

// regions joins the first region to one of its neighbours.
func (s *spoiler) regions() {
	labels := drawing.Tokens(puzzle.Spec{Grid: s.spec.Regions})
	first, other := labels[puzzle.Cell{}], ""
	var edges []point
	cells := slices.SortedFunc(maps.Keys(labels), puzzle.Cell.Compare)
	for _, c := range cells {
		for _, d := range puzzle.Directions() {
			if next := labels[c.Step(d)]; labels[c] == first && next != first && next != "" && (other == "" || next == other) {
				other, edges = next, append(edges, edgeBetween(c, c.Step(d)))
			}
		}
	}
	for _, c := range cells {
		if labels[c] == other {
			setToken(s.spec.Regions, c, first)
		}
	}
	if edges != nil {
		s.mend("Borders", func() {
			for _, edge := range edges {
				s.draw(edge)
			}
		})
	}
}

func (s *spoiler) cage(tool string, cage puzzle.Cage) {
	s.mend(tool, func() {
		taken := []puzzle.Cell{cage.Cells[0]}
		s.draw(centres(taken...)...)
		for i := 0; i < len(taken); i++ {
			for _, d := range puzzle.Directions() {
				if next := taken[i].Step(d); slices.Contains(cage.Cells, next) && !slices.Contains(taken, next) {
					s.draw(centres(taken[i], next)...)
					taken = append(taken, next)
				}
			}
		}
		if cage.Value != nil {
			s.keys(strconv.Itoa(*cage.Value))
		}
	})
}

func (s *spoiler) items() {
	spec := &s.spec
	pop(&spec.Cages, func(cage puzzle.Cage) { s.cage("Cages", cage) })
	pop(&spec.ExtraRegions, func(cage puzzle.Cage) { s.cage("Extra regions", cage) })
	pop(&spec.Clones, func(cells []puzzle.Cell) { s.cage("Clones", puzzle.Cage{Cells: cells}) })
	for tool, paths := range map[string]*[][]puzzle.Cell{"Thermometers": &spec.Thermometers, "Palindromes": &spec.Palindromes, "Arrows": &spec.SumArrows, "Snails": &spec.Snails} {
		pop(paths, func(cells []puzzle.Cell) { s.mend(tool, func() { s.draw(centres(cells...)...) }) })
	}
	for tool, pairs := range map[string]*[][]puzzle.Cell{"Signs": &spec.Inequalities, "X": &spec.X, "V": &spec.V, "White dots": &spec.WhiteDots, "Black dots": &spec.BlackDots} {
		pop(pairs, func(pair []puzzle.Cell) {
			s.mend(tool, func() {
				if s.draw(edgeBetween(pair[0], pair[1])); tool == "Signs" && pair[0].Compare(pair[1]) > 0 {
					s.draw(edgeBetween(pair[0], pair[1]))
				}
			})
		})
	}
	for tool, cells := range map[string]*[]puzzle.Cell{"Even": &spec.Even, "Odd": &spec.Odd, "Split cells": &spec.Split} {
		pop(cells, func(c puzzle.Cell) { s.mend(tool, func() { s.draw(centres(c)...) }) })
	}
	pop(&spec.Quadruples, func(q puzzle.Quadruple) {
		s.mend("Quadruples", func() {
			s.draw(point{float64(q.At.Col), float64(q.At.Row)})
			s.keys(strings.Trim(strings.ReplaceAll(fmt.Sprint(q.Digits), " ", ""), "[]"))
		})
	})
}

func (s *spoiler) icebarn() {
	pop(&s.spec.Arrows, func(m puzzle.Move) { s.mend("Arrows", func() { s.draw(centres(m.Cell, m.Cell.Step(m.Direction))...) }) })
	pop(&s.spec.Portals, func(pair [2][4]int) {
		s.mend("Portals", func() {
			for _, ends := range pair {
				s.draw(point{float64(ends[1]), float64(ends[0])}, point{float64(ends[3]), float64(ends[2])})
			}
		})
	})
	if in, out := s.spec.In, s.spec.Out; in != nil {
		s.mend("In", func() { s.draw(edgeBetween(in.Cell, in.Cell.Step(in.Direction.Opposite()))) })
		s.mend("Out", func() { s.draw(edgeBetween(out.Cell, out.Cell.Step(out.Direction))) })
		s.spec.In, s.spec.Out = nil, nil
	}
}

// pieces gives the first one a cell too many, and takes a line from the second.
func (s *spoiler) pieces() {
	if len(s.spec.Pieces) == 0 {
		return
	}
	first, second := &s.spec.Pieces[0], &s.spec.Pieces[1]
	last := first.Grid[len(first.Grid)-1]
	extra := puzzle.Cell{Row: len(first.Grid), Col: strings.Index(last, ".") / 2}
	first.Grid, first.Lines = append(first.Grid, strings.ReplaceAll(last, ".", "_")), append(first.Lines, strings.Repeat(".", len(last)/2+2))
	setToken(first.Grid, extra, ".")
	s.mend("Piece shapes", func() { s.draw(centres(extra)...) })
	lines, err := puzzle.ParseLines(second.Lines)
	s.must(err)
	from := lines.Where(func(arms puzzle.Arms) bool { return arms.Has(puzzle.Right) })[0]
	lines.Set(from, lines.At(from)&^puzzle.ArmsOf(puzzle.Right))
	lines.Set(from.Step(puzzle.Right), lines.At(from.Step(puzzle.Right))&^puzzle.ArmsOf(puzzle.Left))
	second.Lines = puzzle.FormatLines(lines)
	s.mend("Piece lines", func() { s.press("Next piece"); s.draw(point{float64(from.Col) + 0.5, float64(from.Row)}) })
}

func (s *spoiler) lists() {
	spec := &s.spec
	pop(&spec.Fleet, func(length int) { s.mend("Fleet", func() { s.press(fmt.Sprintf("Length %d: more", length)) }) })
	pop(&spec.Words, func(word string) { s.mend("Words", func() { s.enter("New word", strings.ToLower(word)) }) })
	if letters := spec.Letters; letters != "" {
		spec.Letters = letters + "Z"
		s.mend("Letters", func() { s.enter("Letters in use", letters) })
	}
	if spec.Stars > 0 {
		spec.Stars++
		s.mend("Stars", func() { s.press("Stars: less") })
	}
	if len(spec.Guesses) > 0 {
		digits := spec.Guesses[0].Digits
		spec.Guesses[0].Digits, spec.Digits[1] = digits[1:], spec.Digits[1]-1
		spec.Guesses[0].Black++
		s.mend("Guesses", func() { s.enter("Guess 1", digits); s.press("Black pegs 1: less") })
		s.mend("Digits", func() { s.press("Highest: more") })
	}
}

func looks(t testing.TB, spec puzzle.Spec) (shapes []string) {
	for _, shape := range puzzletest.Parse(t, spec).Puzzle.Clues() {
		shapes = append(shapes, fmt.Sprint(shape))
	}
	return slices.Sorted(slices.Values(shapes))
}

func TestEveryKindOfMarkIsMendedByTouch(t *testing.T) {
	p := openPage(t, phone)
	paths, err := filepath.Glob("../../../../samples/puzzles/*.json")
	p.must(err)
	covered := map[string]bool{}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".json")
		want := specOf(t, name)
		for _, rule := range append(want.Variants, want.Genre) {
			covered[rule] = true
		}
		t.Run(name, func(t *testing.T) {
			s := &spoiler{tab: p, spec: specOf(t, name)}
			s.T = t
			for _, spoil := range []func(){s.tokens, s.regions, s.items, s.icebarn, s.pieces, s.lists} {
				spoil()
			}
			if puzzletest.Text(s.spec) == puzzletest.Text(want) {
				t.Fatal("nothing was spoilt")
			}
			s.open(name+".json", puzzletest.Text(s.spec))
			s.press("Correct")
			for _, mend := range s.mends {
				mend()
			}
			s.keepScreenshot("mended-" + name)
			if got := s.saved(name); got.Status != puzzle.StatusUnique || !slices.Equal(looks(t, *got.Puzzle), looks(t, want)) {
				t.Errorf("it is %s: %s\n got %s\nwant %s", got.Status, got.Message, puzzletest.Text(got.Puzzle), puzzletest.Text(want))
			}
		})
	}
	for _, g := range genre.All() {
		for _, rule := range append([]string{g.Name}, g.Variants...) {
			if !covered[rule] {
				t.Errorf("no sample has %s", rule)
			}
		}
	}
}

func TestAMissingRowAndAColumnTooManyAreMended(t *testing.T) {
	onBothScreens(t, func(p tab) {
		want := puzzle.Spec{
			Genre: "sudoku", Variants: []string{"killer", "thermo", "x-sums"}, Grid: []string{"1 . . .", ". . . 2", ". 1 . .", "4 . . ."}, Left: ". 10 . .",
			Cages: []puzzle.Cage{{Cells: []puzzle.Cell{{Row: 3, Col: 2}, {Row: 3, Col: 3}}, Value: new(3)}}, Thermometers: [][]puzzle.Cell{{{Row: 2, Col: 1}, {Row: 3, Col: 1}}},
		}
		p.open("lanes.json", `{"genre": "sudoku", "variants": ["killer", "thermo", "x-sums"], "grid": [". . . . 2", ". . 1 . .", ". 4 . . ."], "left": "10 . .",
			"cages": [{"cells": [[2, 3], [2, 4]], "value": 3}], "thermometers": [[[1, 2], [2, 2]]]}`)
		p.press("Rows and columns")
		p.draw(point{0.5, 0.5})
		p.inspect("lanes")
		p.press("Add a row above")
		p.see(".kind", "4 × 5")
		p.draw(point{0.5, 1.5})
		p.press("Remove the column")
		p.see(".kind", "4 × 4")
		p.press("Clues")
		p.draw(point{0.5, 0.5})
		p.press("1")
		if got := p.saved("lanes").Puzzle; puzzletest.Text(got) != puzzletest.Text(want) {
			p.Errorf("got %s\nwant %s", puzzletest.Text(got), puzzletest.Text(want))
		}
	})
}
