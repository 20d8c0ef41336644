package written

import (
	"github.com/gridlens/gridlens/puzzle"
)

// One misread mark among a hundred makes a right answer look wrong or unfinished, while only a misreading of the very
// slip makes a wrong one look right. So those two verdicts need more certainty than a mark's reading does.
const (
	clear    = 0.9   // the chance from which a mark is evidence for them
	mostRisk = 0.003 // the chance that all such evidence is misread
	fewMarks = 2     // so many may be dust
)

// hesitancy is the mean chance that a mark is not as it was read. Where that is high, the sure ones are less so than they seem.
func hesitancy(marked []trial) float64 {
	sum := 0.0
	for _, t := range marked {
		sum += 1 - t.odds[0].Chance
	}
	return sum / float64(max(len(marked), 1))
}

// mistakesAmong returns the marks that are surely at odds with the solution.
func (w *Work) mistakesAmong(marked []trial) []trial {
	if w.form.seams && hasForks(marked) {
		return nil
	}
	count, agreeing := map[string]int{}, map[string]int{}
	for _, t := range marked {
		if count[t.manner]++; !t.may(strays) {
			agreeing[t.manner]++
		}
	}
	mistakes := where(marked, func(t trial) bool {
		// Shading or rings that mostly miss the solution's cells may mean something else, and print may be decoration.
		meant := t.manner == usual || 3*agreeing[t.manner] >= 2*count[t.manner]
		return meant && !t.shaky && !t.hidden && t.chanceOf(strays) >= clear
	})
	// A writer whose 4 looks like a 9 writes it so every time, so like mistakes count as one.
	risks, floor := map[[2]string]float64{}, hesitancy(marked)/50
	for _, t := range mistakes {
		kind, risk := [2]string{t.odds.Best(), t.want}, max(1-t.chanceOf(strays), floor)
		if other, seen := risks[kind]; seen && t.at.Line == nil && t.at.Border == nil && t.want != "" {
			risk = min(risk, other)
		} else if seen {
			risk *= other
		}
		risks[kind] = risk
	}
	total := 1.0
	for _, risk := range risks {
		total *= risk
	}
	if total > mostRisk {
		return nil
	}
	return mistakes
}

// hasForks reports whether more than a few lattice points have three lines or four.
func hasForks(marked []trial) bool {
	arms, forks := map[puzzle.Cell]int{}, 0
	for _, t := range marked {
		for _, end := range []puzzle.Cell{t.at.Cell, t.at.Cell.Step(*t.at.Line)} {
			if arms[end]++; arms[end] == 3 {
				forks++
			}
		}
	}
	return forks > fewMarks
}

// surelyBegun reports whether some marks are more than specks.
func surelyBegun(marked []trial) bool {
	risk := 1.0
	for _, t := range marked {
		risk *= 1 - t.odds.Something()
	}
	return risk <= mostRisk
}

// surelyUnfinished reports whether the gaps in an answer are more than marks that were too faint to see.
func surelyUnfinished(marked, gaps []trial) bool {
	faintness := 0.0
	for _, t := range marked {
		faintness += (1 - t.odds.Something()) / float64(len(marked))
	}
	risk := 1.0
	for _, t := range gaps {
		if chance := t.chanceOf(lacks); chance >= clear && !t.shaky {
			risk *= max(1-chance, faintness)
		}
	}
	return risk <= mostRisk
}
