package written

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// form is how the answer to a puzzle looks on paper. Nearly all of it follows from what the puzzle draws.
type form struct {
	blank puzzle.Answer
	print puzzle.Grid[string] // the tokens of the puzzle's grid

	symbols map[string]string // the token of each text, if the answer has text
	open    puzzle.Grid[bool] // the cells that take text
	split   []puzzle.Cell
	figures []figure
	piece   bool // the figure is a little picture
	tinted  bool // shading may cover a clue
	traced  bool // a line through cells stands for their shading

	implied string        // a token that the rest of the answer implies, so that solvers may leave out all of them
	walls   bool          // no line enters a cell with a clue
	arrows  []puzzle.Move // lines that are printed
	exits   []puzzle.Move // where a line may leave the board
	seams   bool          // borders that are no part of the loop may be drawn just like it
	islands puzzle.Grid[bool]
}

// figure is the ways in which a token that is no text may show in a cell.
type figure struct {
	token                           string
	scribbles, shapes, tones, texts []string
}

func shadingFigure() figure {
	return figure{
		token: puzzle.Shaded, scribbles: []string{scene.Shading}, tones: []string{scene.Black, scene.Grey},
		shapes: []string{scene.BlackSquare, scene.GreySquare, scene.BlackCircle},
	}
}

func stoneFigures(white, black string) []figure {
	return []figure{
		{token: white, scribbles: []string{scene.Ring}, shapes: []string{scene.WhiteCircle}, texts: []string{"O", "0"}},
		{token: black, scribbles: []string{scene.Shading}, shapes: []string{scene.BlackCircle, scene.GreyCircle}, tones: []string{scene.Black}},
	}
}

func pieceFigure(token string) figure {
	return figure{
		token: token, scribbles: []string{scene.Figure, scene.Ring, scene.Shading},
		shapes: []string{scene.Star, scene.Picture, scene.Arrowhead, scene.WhiteCircle, scene.GreyCircle, scene.BlackCircle},
	}
}

func formOf(p puzzle.Puzzle, spec puzzle.Spec) form {
	f := form{blank: p.Blank(), split: spec.Split}
	f.print = puzzle.NewGrid(len(spec.Grid), len(strings.Fields(spec.Grid[0])), puzzle.Empty)
	for row, text := range spec.Grid {
		for col, token := range strings.Fields(text) {
			f.print.Set(puzzle.Cell{Row: row, Col: col}, token)
		}
	}
	f.learnCells(p)
	low, high, letters := 1, max(f.print.Rows, f.print.Cols), spec.Letters
	if len(spec.Words) > 0 {
		letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + strings.Join(spec.Words, "")
	}
	switch p := p.(type) {
	case *puzzle.Battleships:
		f.figures[0].scribbles = []string{scene.Shading, scene.Ring}
		for _, d := range puzzle.Directions() {
			f.figures[0].shapes = append(f.figures[0].shapes, scene.Ship(d))
		}
	case *puzzle.Binairo:
		low, high, f.figures = 0, 1, stoneFigures("0", "1")
	case *puzzle.CastleWall, *puzzle.SimpleLoop:
		f.walls = true
	case *puzzle.Doppelblock:
		f.implied = puzzle.Shaded
	case *puzzle.Fillomino, *puzzle.Hidato, *puzzle.Nanro:
		high = f.print.Rows * f.print.Cols
	case *puzzle.Hashi:
		f.islands = puzzle.MapGrid(p.Islands, func(_ puzzle.Cell, n int) bool { return n != puzzle.NoClue })
	case *puzzle.Icebarn:
		f.blank.Cells = puzzle.Grid[string]{} // Black Ice's ice is a solver's note.
		f.arrows = append(slices.Clone(p.Arrows), p.Out, puzzle.Move{Cell: p.In.Cell, Direction: p.In.Direction.Opposite()})
		for _, portal := range p.Portals {
			f.exits = slices.Concat(f.exits, portal.Exits[0], portal.Exits[1])
		}
	case *puzzle.JigsawLoop:
		f.blank.Regions, f.seams = puzzle.Regions{}, true
	case *puzzle.Kakuro:
		high, f.open = 9, puzzle.MapGrid(f.open, func(c puzzle.Cell, open bool) bool { return open && !p.Blocks.At(c) })
	case *puzzle.Mastermind:
		low, high = p.Lowest, p.Highest
	case *puzzle.Snake:
		f.traced = true
	case *puzzle.Sudoku:
		high = p.Digits
	case *puzzle.Suguru:
		high = len(slices.MaxFunc(puzzle.RegionCells(p.Regions), func(a, b []puzzle.Cell) int { return len(a) - len(b) }))
	case *puzzle.Yajilin:
		f.implied, f.walls = puzzle.Shaded, true
	case *puzzle.YinYang:
		f.figures, f.implied = stoneFigures(puzzle.WhiteStone, puzzle.BlackStone), puzzle.WhiteStone
	}
	if f.open.Rows > 0 {
		f.symbols = symbolsOf(low, high, letters)
	}
	return f
}

// learnCells has the puzzle draw each token in every cell, to see which ones its answer holds, and where.
func (f *form) learnCells(p puzzle.Puzzle) {
	if f.blank.Cells.Rows == 0 {
		return
	}
	drawn := func(token string) []puzzle.Shape {
		a := p.Blank()
		a.Cells = puzzle.NewGrid(a.Cells.Rows, a.Cells.Cols, token)
		return p.Draw(a)
	}
	for _, shape := range drawn("1") {
		if c := (scene.Spot{Centre: shape.Points[0]}).Cell(); shape.Kind == puzzle.Label && f.print.Has(c) {
			if f.open.Rows == 0 {
				f.open = puzzle.NewGrid(f.print.Rows, f.print.Cols, false)
			}
			f.open.Set(c, puzzle.TakesLetter(f.print.At(c)))
		}
	}
	pictured := func(shape puzzle.Shape) bool { return shape.Kind != puzzle.Label }
	if shapes := drawn(puzzle.Shaded); slices.ContainsFunc(shapes, pictured) {
		f.figures, f.tinted = []figure{shadingFigure()}, shapes[0].Tone == puzzle.Grey
	}
	for _, token := range []string{puzzle.StarToken, puzzle.TentToken} {
		if slices.ContainsFunc(drawn(token), pictured) {
			f.figures, f.piece = []figure{pieceFigure(token)}, true
		}
	}
	for i, pole := range puzzle.Poles() {
		if value := []string{[]string{scene.Plus, scene.Minus}[i]}; f.open.Rows == 0 && len(drawn(pole)) > 0 {
			f.figures = append(f.figures, figure{token: pole, scribbles: value, shapes: value, texts: []string{pole}})
		}
	}
}

// symbolsOf maps texts to tokens: some letters, or else a range of numbers.
func symbolsOf(low, high int, letters string) map[string]string {
	const lettered = 16 // A Sudoku of up to this size may go on from 9 with letters.
	symbols := map[string]string{}
	for _, letter := range letters {
		symbols[string(letter)] = string(letter)
	}
	for n := low; n <= high && letters == ""; n++ {
		symbols[strconv.Itoa(n)] = strconv.Itoa(n)
		if n > 9 && high <= lettered {
			symbols[string(rune('A'+n-10))] = strconv.Itoa(n)
		}
	}
	return symbols
}

// onBoard reports whether a cell is part of the puzzle.
func (f form) onBoard(c puzzle.Cell) bool { return f.print.Has(c) && f.print.At(c) != puzzle.OffBoard }

// among keeps the cells that are part of the puzzle.
func (f form) among(cells ...puzzle.Cell) []puzzle.Cell {
	return slices.DeleteFunc(cells, func(c puzzle.Cell) bool { return !f.onBoard(c) })
}

// linesOnEdges reports whether the answer's lines join lattice points.
func (f form) linesOnEdges() bool { return f.blank.Lines.Rows > f.print.Rows }
