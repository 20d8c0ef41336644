// Package suspect looks for the fault in a puzzle that has no solution: the clues whose change would give it exactly one.
package suspect

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/effort"
	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

// The allowances of a search, in units of effort.
const (
	conflictEffort = 3000
	searchEffort   = 5000
	trialEffort    = 1000 // of that, for one change
	asideEffort    = 400  // of that, for each group of unpromising clues once there is a suspect
)

const (
	mostSuspects = 5
	mostFindings = 8 // from which they are chosen
	mostTexts    = 3 // of one suspect
	mostChanges  = 50_000
	// cellPrice, in ticks, is that of parsing a changed puzzle, which the solver does not count.
	cellPrice = 500
	// readerWeight is how much more the odds of the picture's reader count than what is known of glyphs alone.
	readerWeight = 1000
	// spareOdds count against a change after which the puzzle would not need that clue, since setters give few such clues.
	spareOdds = 0.3
)

// Rival is another reading of the mark in a cell, or of a part of it, with its odds against the one that was taken.
type Rival struct {
	Cell     puzzle.Cell
	From, To string
	Odds     float64
}

// Explain adds the conflict and the suspects to the record of a puzzle without a solution.
// It counts work and not time, so only the context's deadline can change what it finds.
func Explain(ctx context.Context, p genre.Parsed, record *puzzle.Record, rivals []Rival) {
	if record.Status == puzzle.StatusNone {
		p.Explain(effort.Limit(ctx, conflictEffort), record)
		record.Suspects = (&search{spec: p.Spec, rivals: rivals}).run(effort.Limit(ctx, searchEffort), record.Conflict)
	}
}

// search tries changes to one clue at a time.
type search struct {
	spec   puzzle.Spec
	rivals []Rival
	spare  map[*clue]bool // the puzzle has one solution without it
	found  []finding
}

// finding is a clue with the texts that mend the puzzle.
type finding struct {
	*clue
	texts []string
	odds  float64
}

// run starts with the clues of the conflict without which there is a solution. The others come later but are not
// ruled out: a clue may also shape the board, and that part of it is in no conflict and does not go with its value.
func (s *search) run(ctx context.Context, conflict []puzzle.Clue) (suspects []puzzle.Suspect) {
	var promising, cleared []*clue
	inside, outside := split(cluesOf(s.spec), conflict)
	s.spare = map[*clue]bool{}
	sifting := effort.Limit(ctx, searchEffort/2)
	for _, c := range inside {
		status := s.without(sifting, c)
		if s.spare[c] = status == puzzle.StatusUnique; status == puzzle.StatusNone {
			cleared = append(cleared, c)
		} else {
			promising = append(promising, c)
		}
	}
	s.try(ctx, promising)
	for _, clues := range [][]*clue{cleared, outside} {
		if len(s.found) > 0 {
			s.try(effort.Limit(ctx, asideEffort), clues)
		} else {
			s.try(ctx, clues)
		}
	}
	slices.SortStableFunc(s.found, func(a, b finding) int { return cmp.Compare(b.odds, a.odds) })
	for _, f := range s.found[:min(len(s.found), mostSuspects)] {
		suspects = append(suspects, puzzle.Suspect{Field: f.field, Cells: f.cells, From: f.text, To: f.texts, Message: f.message()})
	}
	return suspects
}

// split tells the clues that have a part in a conflict from the rest.
func split(clues []clue, conflict []puzzle.Clue) (inside, outside []*clue) {
	involved, kinds := map[puzzle.Cell]bool{}, map[string]bool{}
	for _, c := range conflict {
		kinds[c.Kind] = true
		for _, cell := range c.Cells {
			involved[cell] = true
		}
	}
	for _, c := range clues {
		switch {
		case len(conflict) == 0, slices.ContainsFunc(c.cells, func(cell puzzle.Cell) bool { return involved[cell] }),
			c.field == "words" && kinds["word "+c.text], c.field != "words" && len(c.cells) == 0:
			inside = append(inside, &c)
		default:
			outside = append(outside, &c)
		}
	}
	return inside, outside
}

// without returns the status of the puzzle with a clue's value hidden, or else with the clue gone. It is "" if neither can be.
func (s *search) without(ctx context.Context, c *clue) puzzle.Status {
	for _, text := range c.blanks {
		if status := s.solve(ctx, c, text); status != "" {
			return status
		}
	}
	return ""
}

// try notes the changes to some clues that are proved to leave exactly one solution, from the likeliest down.
func (s *search) try(ctx context.Context, clues []*clue) {
	type change struct {
		clue *clue
		reading
	}
	var changes []change
	for i := 0; i < len(clues) && len(changes) < mostChanges; i++ {
		for _, r := range clues[i].weighed(s.rivals) {
			if s.spare[clues[i]] && r.text != puzzle.Empty {
				r.odds *= spareOdds
			}
			changes = append(changes, change{clues[i], r})
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(b.odds, a.odds) })
	for _, c := range changes {
		i := slices.IndexFunc(s.found, func(f finding) bool { return f.clue == c.clue })
		if ctx.Err() != nil || effort.Spent(ctx) || len(s.found) == mostFindings {
			return
		}
		if i >= 0 && len(s.found[i].texts) == mostTexts || s.solve(ctx, c.clue, c.text) != puzzle.StatusUnique {
			continue
		}
		if i < 0 {
			i, s.found = len(s.found), append(s.found, finding{clue: c.clue})
		}
		s.found[i].texts = append(s.found[i].texts, c.text)
		s.found[i].odds += c.odds
	}
}

// solve returns the status of the puzzle with one clue changed, or "" if that is no puzzle or the work is spent.
func (s *search) solve(ctx context.Context, c *clue, text string) puzzle.Status {
	spec := s.spec
	if effort.Of(ctx).Spend(int64(cellPrice*len(spec.Grid)*len(strings.Fields(spec.Grid[0])))) != nil || ctx.Err() != nil {
		return ""
	}
	c.set(&spec, text)
	p, err := genre.Parse(spec)
	if err != nil {
		return ""
	}
	return p.Solve(effort.Limit(ctx, trialEffort)).Status
}

// weighed returns each of a clue's other readings once, with the reader's own among them.
func (c *clue) weighed(rivals []Rival) (all []reading) {
	readings := c.readings()
	for _, rival := range rivals {
		text := strings.Replace(c.text, rival.From, rival.To, 1)
		if c.field == "words" && rival.From == c.text || c.field != "regions" && c.text != asDrawn && len(c.cells) > 0 && c.cells[0] == rival.Cell {
			readings = append(readings, reading{text, readerWeight * rival.Odds})
		}
	}
	slices.SortStableFunc(readings, func(a, b reading) int { return cmp.Compare(b.odds, a.odds) })
	seen := map[string]bool{c.text: true}
	for _, r := range readings {
		if !seen[r.text] {
			seen[r.text], all = true, append(all, r)
		}
	}
	return all
}

func (f finding) message() string {
	texts := slices.Clone(f.texts)
	if i := slices.Index(texts, puzzle.Empty); i >= 0 {
		texts[i] = "absent"
	}
	switch others := strings.Join(texts, " or "); {
	case f.text == puzzle.Empty:
		return fmt.Sprintf("%s could have %s", f.name, others)
	case f.text == asDrawn, f.field == "words":
		return fmt.Sprintf("%s could be %s", f.name, others)
	default:
		return fmt.Sprintf("%s could be %s, not %s", f.name, others, f.text)
	}
}
