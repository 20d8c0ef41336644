package puzzle

// dots checks the dots between neighbours, and their absence where all are given.
func (f *faults) dots(v Variants, values Grid[int]) {
	could := func(pair []Cell) (white, black bool) {
		a, b := values.At(pair[0]), values.At(pair[1])
		low, high := min(a, b), max(a, b)
		return low >= 0 && high == low+1, low >= 0 && high == 2*low
	}
	dotted := map[Point]bool{}
	for _, pair := range v.WhiteDots {
		dotted[edgeBetween(pair)] = true
		if white, _ := could(pair); !white {
			f.add("white-dot", "these neighbours do not differ by 1", pair...)
		}
	}
	for _, pair := range v.BlackDots {
		dotted[edgeBetween(pair)] = true
		if _, black := could(pair); !black {
			f.add("black-dot", "neither of these neighbours is twice the other", pair...)
		}
	}
	if !v.AllWhite && !v.AllBlack {
		return
	}
	for _, pair := range values.NeighbourPairs() {
		switch white, black := could(pair[:]); {
		case dotted[edgeBetween(pair[:])]:
		case white && v.AllWhite:
			f.add("dot-unmarked", "these neighbours differ by 1 but have no dot", pair[:]...)
		case black && v.AllBlack:
			f.add("dot-unmarked", "one of these neighbours is twice the other, but they have no dot", pair[:]...)
		}
	}
}
