package link

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

var runSides = []puzzle.Direction{puzzle.Up, puzzle.Left}

// runPlaces returns the room that each lane of a side has for its runs, which is the most that can fit in it.
func runPlaces(side puzzle.Direction, rows, cols int) int {
	return (lanes(side.Turn(1), rows, cols) + 1) / 2
}

// LaneRuns has the runs of each column and then of each row, from the board outward. A lane without any is left blank.
var LaneRuns = Section{
	func(r *reader) {
		places := r.sequence(r.cols*runPlaces(puzzle.Up, r.rows, r.cols)+r.rows*runPlaces(puzzle.Left, r.rows, r.cols), Numbers)
		if slices.Contains(places, unknown) {
			r.decline("a run whose length is not given")
		}
		for _, side := range runSides {
			clues, n := make([]string, lanes(side, r.rows, r.cols)), runPlaces(side, r.rows, r.cols)
			for i := range clues {
				runs := slices.DeleteFunc(places[:n], func(token string) bool { return numberOf(token) < 1 })
				slices.Reverse(runs)
				clues[i], places = cmp.Or(strings.Join(runs, ","), "0"), places[n:]
			}
			r.setSide(side, clues)
		}
	},
	func(w *writer) {
		var places []string
		for _, side := range runSides {
			n := runPlaces(side, w.grid.Rows, w.grid.Cols)
			for _, clue := range w.takeSide(side) {
				runs := strings.Split(clue, ",")
				switch {
				case clue == "0":
					runs = nil
				case clue == puzzle.Empty:
					w.refuse("a row or column without a clue")
				case len(runs) > n || slices.ContainsFunc(runs, func(run string) bool { return numberOf(run) < 1 }):
					w.refuse("the runs %.20q", clue)
					return
				}
				slices.Reverse(runs)
				places = append(append(places, runs...), slices.Repeat([]string{puzzle.Empty}, n-len(runs))...)
			}
		}
		w.sequence(places, Numbers)
	},
}
