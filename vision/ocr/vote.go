package ocr

import (
	"math"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/vision/internal/network"
)

const (
	alike     = 0.93 // the likeness from which two crops of one board are nearly always the same text
	maxGroups = 200  // bounds the work on a board of noise
)

// group is the crops that look like its first one, by their places among a board's.
type group []int

// Agree revises what the recogniser made of one board's crops: those that look alike vote, and Tesseract
// has a say where doubt is left. It serves package vision, whose crops these are.
func (r *Reader) Agree(crops []*network.Crop, texts []scene.Odds) {
	groups := lookAlikes(crops)
	for _, g := range groups {
		g.vote(texts)
	}
	r.consult(groups, crops, texts)
}

func lookAlikes(crops []*network.Crop) []group {
	var groups []group
	for i, crop := range crops {
		if crop == nil {
			continue
		}
		nearest, most := -1, alike
		for j, g := range groups {
			if likeness := crop.Likeness(crops[g[0]]); likeness > most {
				nearest, most = j, likeness
			}
		}
		if nearest >= 0 {
			groups[nearest] = append(groups[nearest], i)
		} else if len(groups) < maxGroups {
			groups = append(groups, group{i})
		}
	}
	return groups
}

func (g group) mean(texts []scene.Odds) scene.Odds {
	weights := map[string]float64{}
	for _, i := range g {
		for _, guess := range texts[i] {
			weights[guess.Value] += guess.Chance
		}
	}
	return scene.Rank(weights)
}

// vote draws each member towards the group's opinion. It averages rather than multiplies, since
// look-alikes share their flaws: ten copies of a doubtful glyph are no surer than one.
// The average is geometric, so a member that is sure of itself is not outvoted.
func (g group) vote(texts []scene.Odds) {
	mean := g.mean(texts)
	for _, i := range g {
		weights := map[string]float64{}
		for _, guess := range texts[i] {
			weights[guess.Value] = math.Sqrt(guess.Chance * mean.Of(guess.Value))
		}
		texts[i] = scene.Rank(weights)
	}
}
