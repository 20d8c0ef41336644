package written

import (
	"strings"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// One misread mark among a hundred makes a right answer look wrong or unfinished, while only a misreading of the very
// slip makes a wrong one look right. So those two verdicts need more certainty than a mark's reading does.
const (
	telling  = 0.9   // the chance from which a mark is evidence for them
	mostRisk = 0.01  // the chance that all such evidence is misread
	textRisk = 0.002 // the same for numbers and letters, of which the recogniser is surer than it should be
	fewMarks = 2     // so many may be dust
)

func (f form) allowedRisk() float64 {
	if f.symbols != nil {
		return textRisk
	}
	return mostRisk
}

// hesitancy is the mean chance that a mark is not as it was read, the worst one apart.
// Where that is high, the sure ones are less so than they seem.
func hesitancy(marked []trial) float64 {
	sum, worst := 0.0, 0.0
	for _, t := range marked {
		sum, worst = sum+1-t.odds[0].Chance, max(worst, 1-t.odds[0].Chance)
	}
	return (sum - worst) / float64(max(len(marked), 1))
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
		return meant && !t.shaky && !t.hidden && t.chanceOf(strays) >= telling
	})
	if w.form.symbols != nil {
		// Numbers of two digits are misread with confidence, so they can be right but never surely wrong.
		long := func(token string) bool { return len(token) > 1 && strings.Trim(token, "0123456789") == "" }
		mistakes = where(mistakes, func(t trial) bool {
			return !long(t.want) && !long(t.odds.Best()) && (!t.isEntry() || !isMisread(t.want, marked))
		})
	}
	if riskOf(mistakes, hesitancy(marked)) > w.form.allowedRisk() {
		return nil
	}
	return mistakes
}

// isSpur reports a single line too many in an answer that lacks none. Whoever strays from a loop also leaves part of it out,
// so this is more likely a misreading.
func isSpur(mistakes, gaps []trial) bool {
	return len(mistakes) == 1 && mistakes[0].at.Line != nil && len(where(gaps, func(t trial) bool { return t.chanceOf(lacks) >= telling })) == 0
}

// isEntry reports whether a number or letter belongs at a place.
func (t trial) isEntry() bool {
	return t.at.Line == nil && t.at.Border == nil && t.at.To == nil && t.want != scene.Nothing
}

// isMisread reports whether a symbol is in doubt or read as another in most of the several places where it belongs.
// Then it is the writer's way of forming it that is unknown.
func isMisread(symbol string, marked []trial) bool {
	all := where(marked, func(t trial) bool { return t.want == symbol })
	odd := len(where(all, func(t trial) bool { return t.may(strays, unread) }))
	return odd > 1 && 2*odd > len(all)
}

// riskOf returns the chance that all of some mistakes are misreadings. A writer whose 4 looks like a 9 writes it so every time,
// so the mistakes for one symbol count as one. And a board has many marks, so any two may well be misread.
func riskOf(mistakes []trial, hesitancy float64) float64 {
	const ofMany, shareOfHesitancy = 6, 1.0 / 20
	total, bySymbol := 1.0/ofMany, map[string]float64{}
	for _, t := range mistakes {
		risk := min(ofMany*max(1-t.chanceOf(strays), shareOfHesitancy*hesitancy), 1)
		if other, seen := bySymbol[t.want]; !t.isEntry() {
			total *= risk
		} else if !seen || risk < other {
			bySymbol[t.want] = risk
		}
	}
	for _, risk := range bySymbol {
		total *= risk
	}
	return total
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
func (f form) surelyUnfinished(marked, gaps []trial) bool {
	faintness := 0.0
	for _, t := range marked {
		faintness += (1 - t.odds.Something()) / float64(len(marked))
	}
	risk := 1.0
	for _, t := range gaps {
		if chance := t.chanceOf(lacks); chance >= telling && !t.shaky {
			risk *= max(1-chance, faintness)
		}
	}
	return risk <= f.allowedRisk()
}
