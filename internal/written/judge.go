package written

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// Verdict is what some work comes to.
type Verdict struct {
	Status   puzzle.Status // right, partial, wrong, blank or unreadable
	Message  string
	Written  puzzle.Solution // the givens, and the likeliest reading of each mark
	Mistakes []puzzle.Cell
	Doubts   []puzzle.Doubt // the marks on which the verdict depends, if it is unreadable
	// Marks are what a hint may start from: the sure marks and notes that the solution has, and the sure mistakes.
	Marks []puzzle.Mark
	// Progress is the number of marks made, right or wrong, over the number that the solution needs.
	Progress float64
	Begun    bool // some of the marks are surely there
}

// Fill makes a record of a board the record of its verdict, which never holds the solution.
func (v Verdict) Fill(r *puzzle.Record) {
	r.Status, r.Message, r.Written, r.Mistakes, r.Doubts = v.Status, v.Message, &v.Written, v.Mistakes, v.Doubts
	r.Solution, r.Objective = nil, nil
}

// fit is how a value stands to the solution's.
type fit uint8

const (
	fits   fit = iota
	lacks      // more is needed there
	strays     // it is at odds with the solution
	unread
)

// trial is a place with what the solution has there.
type trial struct {
	place
	want     string
	optional bool
}

func (t trial) fitOf(value string) fit {
	switch {
	case value == t.want, value == scene.Nothing && t.optional, value == cross && t.want == scene.Nothing:
		return fits
	case value == illegible, value == cross:
		return unread
	case value == scene.Nothing, t.at.To != nil && value < t.want, strings.Contains(t.want, "/") && slices.Contains(strings.Split(t.want, "/"), value):
		return lacks
	}
	return strays
}

// may reports whether any of the mark's readings has one of some fits.
func (t trial) may(some ...fit) bool {
	return slices.ContainsFunc(t.readings(), func(value string) bool { return slices.Contains(some, t.fitOf(value)) })
}

func (t trial) chanceOf(f fit) float64 {
	if len(t.odds) == 0 && t.fitOf(scene.Nothing) == f {
		return 1
	}
	chance := 0.0
	for _, g := range t.odds {
		if t.fitOf(g.Value) == f {
			chance += g.Chance
		}
	}
	return chance
}

func where(trials []trial, test func(trial) bool) []trial {
	return slices.DeleteFunc(slices.Clone(trials), func(t trial) bool { return !test(t) })
}

// Judge compares the work with the puzzle's only solution.
func (w *Work) Judge(solution puzzle.Answer) Verdict {
	trials := w.trials(solution)
	marked := where(trials, trial.isMarked)
	needed := where(trials, func(t trial) bool { return t.want != scene.Nothing && (!t.optional || t.isMarked()) })
	mistakes := w.mistakesAmong(marked)
	v := Verdict{Written: w.answer(solution.Cells).Solution(), Begun: surelyBegun(marked), Progress: float64(len(marked)) / float64(max(len(needed), 1))}
	for _, t := range marked {
		if !t.inDoubt() && (t.odds.Best() == t.want || t.at.To != nil && t.may(lacks)) {
			v.Marks = append(v.Marks, t.mark())
		}
	}
	agreeing := slices.DeleteFunc(slices.Clone(w.notes), func(m puzzle.Mark) bool { return valueIn(solution, m) != scene.Nothing })
	v.Marks = append(v.Marks, agreeing...)

	suspects := where(trials, func(t trial) bool { return t.may(strays, unread) })
	gaps := where(trials, func(t trial) bool { return t.may(lacks) })
	switch {
	case len(mistakes) > 0 && !isSpur(mistakes, gaps):
		v.blame(mistakes)
	case len(suspects) > 0:
		v.decline(suspects)
	case len(gaps) == 0 && len(marked) > 0:
		v.Status, v.Message = puzzle.StatusRight, "the answer is complete and correct"
	case len(w.foreign) > fewMarks && 4*len(w.foreign) > len(marked):
		v.declineManner(w.foreign[0])
	case len(w.notes)-len(agreeing) > max(len(agreeing), fewMarks): // Crosses stand for the answer.
		v.declineManner(w.form.nearest(w.notes[0].Cell))
	default:
		v.judgeUnfinished(w.form, marked, gaps, len(w.notes) > 0)
	}
	return v
}

func (w *Work) trials(solution puzzle.Answer) []trial {
	begun := slices.ContainsFunc(w.places, func(p place) bool { return p.isMarked() && p.odds.Best() == w.form.implied })
	trials := make([]trial, len(w.places))
	for i, p := range w.places {
		want := valueIn(solution, p.at)
		trials[i] = trial{p, want, p.spare || want == w.form.implied && !begun}
	}
	if w.form.blank.Cells.Rows > 0 && w.form.blank.Regions.Rows > 0 {
		spareNumbersOrBorders(trials)
	}
	return trials
}

// spareNumbersOrBorders lets numbers and borders stand in for each other: a border shows if it is drawn or has numbers on both sides.
func spareNumbersOrBorders(trials []trial) {
	bare, unfenced := map[puzzle.Cell]bool{}, map[puzzle.Cell]bool{}
	for _, t := range trials {
		if t.may(lacks) && t.at.Border == nil {
			bare[t.at.Cell] = true
		} else if t.may(lacks) {
			unfenced[t.cells[0]], unfenced[t.cells[1]] = true, true
		}
	}
	for i, t := range trials {
		trials[i].optional = !slices.ContainsFunc(t.cells, func(c puzzle.Cell) bool { return bare[c] && unfenced[c] })
	}
}

func (v *Verdict) judgeUnfinished(f form, marked, gaps []trial, noted bool) {
	doubtful := where(gaps, trial.inDoubt)
	switch {
	case len(marked) == 0 && len(doubtful) > 0:
		v.decline(doubtful)
	case len(marked) == 0 && noted:
		v.Status, v.Message = puzzle.StatusBlank, "nothing but notes is written"
	case len(marked) == 0:
		v.Status, v.Message = puzzle.StatusBlank, "nothing is written"
	case !v.Begun:
		v.decline(marked)
	case !f.surelyUnfinished(marked, gaps):
		v.decline(gaps)
	default:
		v.Status, v.Message = puzzle.StatusPartial, "the answer is unfinished, with no mistake so far"
	}
}

func (v *Verdict) blame(mistakes []trial) {
	var names []string
	for _, t := range mistakes {
		names, v.Mistakes = append(names, t.name()), append(v.Mistakes, t.cells...)
		if !t.inDoubt() {
			v.Marks = append(v.Marks, t.mark())
		}
	}
	slices.SortFunc(v.Mistakes, puzzle.Cell.Compare)
	v.Status, v.Mistakes, v.Message = puzzle.StatusWrong, slices.Compact(v.Mistakes), "look again at "+someOf(names)
}

func (v *Verdict) decline(trials []trial) {
	var messages []string
	for _, t := range trials {
		v.Doubts, messages = append(v.Doubts, t.doubt()), append(messages, t.doubt().Message)
	}
	v.Status, v.Message = puzzle.StatusUnreadable, someOf(messages)
}

func (v *Verdict) declineManner(c puzzle.Cell) {
	v.Status, v.Message = puzzle.StatusUnreadable, fmt.Sprintf("could not tell whether marks like that at %v are notes or the answer", c)
	v.Doubts = []puzzle.Doubt{{Cell: c, Message: v.Message}}
}

// nearest brings a lattice point on the bottom or right edge to its cell.
func (f form) nearest(c puzzle.Cell) puzzle.Cell {
	return puzzle.Cell{Row: min(c.Row, f.print.Rows-1), Col: min(c.Col, f.print.Cols-1)}
}

func someOf(phrases []string) string {
	const most = 3
	if len(phrases) > most {
		phrases = append(phrases[:most:most], fmt.Sprintf("and %d more", len(phrases)-most))
	}
	return strings.Join(phrases, "; ")
}
