package ocr

import (
	"math"

	"github.com/gridlens/gridlens/internal/glyph"
)

const (
	alikeDistance = 0.17 // under which two glyphs of one board are nearly always the same character
	maxGroups     = 200  // bounds the work on a board of noise
)

// group is glyphs that look like its first one.
type group []*patch

func lookAlikes(glyphs []*patch) []group {
	var groups []group
	for _, p := range glyphs {
		if p.features == nil {
			continue
		}
		nearest, least := -1, alikeDistance
		for i, g := range groups {
			if d := p.features.Distance(g[0].features); d < least {
				nearest, least = i, d
			}
		}
		if nearest >= 0 {
			groups[nearest] = append(groups[nearest], p)
		} else if len(groups) < maxGroups {
			groups = append(groups, group{p})
		}
	}
	return groups
}

func (g group) mean() glyph.Chances {
	var mean glyph.Chances
	for _, p := range g {
		for class, chance := range p.chances {
			mean[class] += chance / float64(len(g))
		}
	}
	return mean
}

// vote draws each member towards the group's opinion. It averages rather than multiplies, since
// look-alikes share their flaws: ten copies of a doubtful glyph are no surer than one.
// The average is geometric, so a member that is sure of itself is not outvoted.
func (g group) vote() {
	if len(g) == 1 {
		return
	}
	mean := g.mean()
	for _, p := range g {
		for class, own := range p.chances {
			p.chances[class] = math.Sqrt(own * mean[class])
		}
		p.chances.Normalize()
	}
}
