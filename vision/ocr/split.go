package ocr

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/glyph"
)

const (
	maxCuts      = 8
	maxSplits    = 4
	cutPenalty   = 4.0  // for cutting through a column of average ink
	shareSpread  = 0.4  // how far the logarithm of a digit's share of the ink strays from an equal share
	longShot     = 0.04 // a split this much less likely than the best is not tried
	badCut       = 0.02 // how much any digit may be hidden by a cut in the wrong place
	independence = 0.75 // under 1, since a piece and the whole are misled by the same blur
)

// split is one way to cut a number into digits.
type split struct {
	edges  []int // columns, from the left of the first digit to the right of the last
	digits []*patch
	chance float64
}

// splits returns the likely ways to cut a patch into count digits, best first. Their chances add up to 1.
func (p *patch) splits(count int) []split {
	columns, _ := p.ink.Profiles()
	ways := likelySplits(columns, count)
	seen := map[[2]int]*patch{}
	total := 0.0
	for i := range ways {
		way := &ways[i]
		for d := range count {
			span := [2]int{way.edges[d], way.edges[d+1]}
			if seen[span] == nil {
				seen[span] = newPatch(p.ink.Columns(span[0], span[1]))
			}
			way.digits = append(way.digits, seen[span])
			way.chance *= sum(p.digitEvidence(*way, d, count))
		}
		total += way.chance
	}
	for i := range ways {
		ways[i].chance /= total
	}
	slices.SortStableFunc(ways, likelierFirst)
	return ways
}

// digitEvidence joins two opinions of digit i of a number: that of the piece cut out, and that of the
// whole. Where digits touch stem to stem, a cut makes a clean 3 of an 8, and only the whole knows better.
func (p *patch) digitEvidence(way split, i, count int) []float64 {
	evidence := digitOdds(&way.digits[i].chances)
	for digit, whole := range p.digits[glyph.Place(i, count)] {
		evidence[digit] = math.Pow((evidence[digit]+badCut)*(whole+1e-6), independence)
	}
	return evidence
}

func likelierFirst(a, b split) int { return cmp.Compare(b.chance, a.chance) }

// likelySplits judges by the ink's profile alone: a good split cuts little ink, and shares it out evenly.
func likelySplits(columns glyph.Profile, count int) []split {
	left, right := columns.Span()
	total := columns.Total()
	places := cutPlaces(columns, count)
	var ways []split
	var extend func(edges []int, chance float64)
	extend = func(edges []int, chance float64) {
		from := edges[len(edges)-1]
		fairness := func(to int) float64 {
			off := math.Log(columns[from:to].Total()*float64(count)/total) / shareSpread
			return math.Exp(-off * off / 2)
		}
		if len(edges) == count {
			if chance *= fairness(len(columns)); chance > 1e-12 {
				ways = append(ways, split{edges: append(slices.Clip(edges), len(columns)), chance: chance})
			}
			return
		}
		for _, x := range places {
			if x > from {
				cut := inkAtCut(columns, x) * float64(right-left) / total
				extend(append(slices.Clip(edges), x), chance*fairness(x)*math.Exp(-cutPenalty*min(cut, 1)))
			}
		}
	}
	extend([]int{0}, 1)
	slices.SortStableFunc(ways, likelierFirst)
	keep := min(len(ways), maxSplits)
	for keep > 1 && ways[keep-1].chance < longShot*ways[0].chance {
		keep--
	}
	return ways[:keep]
}

// inkAtCut is the ink at the left edge of column x.
func inkAtCut(columns glyph.Profile, x int) float64 {
	return 0.8*min(columns[x-1], columns[x]) + 0.2*max(columns[x-1], columns[x])
}

// cutPlaces returns the deepest valleys of the profile, its peak, and the places that share its width out equally.
func cutPlaces(columns glyph.Profile, count int) []int {
	left, right := columns.Span()
	if right-left < 2*count {
		return nil
	}
	var places []int
	for x := left + 2; x < right-1; x++ {
		depth, end := inkAtCut(columns, x), x
		for end < right-2 && inkAtCut(columns, end+1) == depth {
			end++
		}
		if inkAtCut(columns, x-1) > depth && inkAtCut(columns, end+1) > depth {
			places = append(places, (x+end)/2)
		}
		x = end
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(inkAtCut(columns, a), inkAtCut(columns, b)) })
	places = places[:min(len(places), maxCuts)]
	// Two stems that touch make a peak, not a valley. The highest one is most often a 1 and its neighbour.
	if peak := slices.Index(columns, slices.Max(columns)); peak > left && peak < right-1 {
		from, to := peak, peak+1
		for from > left && columns[from-1] > 0.7*columns[peak] {
			from--
		}
		for to < right && columns[to] > 0.7*columns[peak] {
			to++
		}
		if x := (from + to) / 2; x > left && !slices.Contains(places, x) {
			places = append(places, x)
		}
	}
	for i := 1; i < count; i++ {
		even := left + ((right-left)*i+count/2)/count
		if !slices.ContainsFunc(places, func(x int) bool { return max(x-even, even-x)*8*count <= right-left }) {
			places = append(places, even)
		}
	}
	return places
}
