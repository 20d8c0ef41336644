package transcribe

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// StarBattle reads bold regions, and the star count if it is printed.
func StarBattle(s *Sheet) {
	s.answer = symbolsAnswer
	s.decoration()
	if regions := len(puzzle.RegionCells(s.regions())); regions != s.board.Rows {
		s.problem(puzzle.Cell{}, "found %d regions on a board of %d rows", regions, s.board.Rows)
	}
	if s.Spec.Stars = s.given.Stars; s.Spec.Stars > 0 {
		return
	}
	if confidence(s.board.StarCount) > 0.8 {
		if s.Spec.Stars, _ = strconv.Atoi(s.board.StarCount[0].Text); s.Spec.Stars > 0 {
			return
		}
	}
	s.Gap = &Gap{Field: "stars"}
	for stars := 1; stars <= (s.board.Rows+1)/4; stars++ {
		s.Gap.Fills = append(s.Gap.Fills, func(spec *puzzle.Spec) { spec.Stars = stars })
	}
}

// Cave reads sight counts.
func Cave(s *Sheet) {
	s.answer = shadingAnswer | bordersAnswer
	s.clues(numbers(1, s.board.Rows+s.board.Cols-1))
}

// ChocoBanana reads area sizes.
func ChocoBanana(s *Sheet) {
	s.answer = shadingAnswer
	s.clues(numbers(1, s.area()))
}

// Nanro reads bold regions and numbers.
func Nanro(s *Sheet) {
	s.answer = shadingAnswer
	s.regions()
	s.clues(digits(s.area()))
	for c, cell := range s.cells {
		// Small numbers in corners belong to the signpost form, whose rules differ.
		if cell.Ink != nil && cell.Ink.Height < 0.36 && cell.Ink.Centre.Y < 0.36 {
			s.problem(c, "the small number %s is not a Nanro clue", s.place(c))
			break
		}
	}
}

// Tapa reads one to four numbers a cell.
func Tapa(s *Sheet) {
	s.answer = shadingAnswer
	for c, cell := range s.cells {
		if cell.Ink == nil || cell.Ink.Cluster == nil {
			s.grid.Set(c, s.clue(c, numbers(0, 8)))
			continue
		}
		var runs []string
		for i, guesses := range cell.Ink.Cluster {
			if text, ok := s.symbol(Key{c, fmt.Sprint("number ", i+1)}, cell.Ink, guesses, numbers(1, 5)); ok && text != puzzle.Empty {
				runs = append(runs, text)
			}
		}
		if len(runs) == len(cell.Ink.Cluster) {
			slices.Sort(runs)
			s.grid.Set(c, strings.Join(runs, ","))
			s.claim(c, inkPart)
		}
	}
}

// Snake reads circles or given ends, clues outside the board, and numbered regions if there are any.
func Snake(s *Sheet) {
	s.answer = shadingAnswer | linesAnswer
	if len(s.heavyEdges()) >= 4 {
		s.shows("regions")
	}
	var squares []puzzle.Cell
	for c, cell := range s.cells {
		part := s.circle(c)
		if cell.Shade == puzzle.Black || cell.Plate != nil && cell.Plate.Kind == puzzle.Square {
			squares = append(squares, c)
		}
		if !s.has("regions") {
			s.grid.Set(c, prefixed(part, puzzle.Empty))
			continue
		}
		if cell.Plate != nil && cell.Plate.Kind == puzzle.Circle {
			s.claim(c, platePart)
			part = "@"
		}
		s.grid.Set(c, prefixed(part, s.clue(c, alphabet{high: s.area()})))
	}
	for _, c := range squares {
		if len(squares) <= 2 {
			s.grid.Set(c, "@")
			s.claim(c, platePart, shadePart)
		}
	}
	switch {
	case s.has("first-seen"):
		s.sides(numbers(0, s.longest()))
	case s.has("regions"):
		s.regions()
		fallthrough
	default:
		s.laneClues(numbers(0, s.longest()))
	}
}

// Battleships reads ship pieces, water, clues outside the board, and the fleet.
func Battleships(s *Sheet) {
	s.answer = shadingAnswer
	for c, cell := range s.cells {
		switch plate := cell.Plate; {
		case plate != nil && plate.Tone != puzzle.White:
			s.grid.Set(c, map[puzzle.Kind]string{puzzle.Circle: "@", puzzle.Square: "#", puzzle.ShipEnd: plate.Direction.Symbol()}[plate.Kind])
			s.claim(c, platePart, shadePart)
		case cell.Shade == puzzle.Black && cell.Ink == nil:
			s.grid.Set(c, "#")
			s.claim(c, shadePart)
		case cell.Ink != nil && cell.Ink.Waves && math.Hypot(cell.Ink.Centre.X-0.5, cell.Ink.Centre.Y-0.5) < 0.15, cell.Ink == nil && cell.Shade == puzzle.Grey && cell.Dot:
			s.grid.Set(c, "~")
			s.claim(c, inkPart, shadePart)
		}
	}
	s.laneClues(numbers(0, s.longest()))
	if s.Spec.Top == "" && s.Spec.Left == "" {
		s.problem(puzzle.Cell{}, "the board has no clues outside it")
	}
	s.fleet()
}
