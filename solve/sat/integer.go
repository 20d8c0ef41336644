package sat

// Int is a small integer in unary, which suits comparisons and sums. The zero Int is the constant 0.
type Int struct {
	low   int
	above []Lit // above[i] holds exactly when the value exceeds low+i
}

// Unary returns low plus the number of literals that hold. Each must imply the one before it.
func Unary(low int, above ...Lit) Int { return Int{low, above} }

// NewInt returns a fresh integer from low to high.
func (s *Solver) NewInt(low, high int) Int {
	above := s.NewLits(high - low)
	for i := 1; i < len(above); i++ {
		s.AddIf(above[i], above[i-1])
	}
	return Int{low, above}
}

// Low is the least value.
func (x Int) Low() int { return x.low }

// High is the greatest value.
func (x Int) High() int { return x.low + len(x.above) }

// AtLeast returns the literal for x >= k.
func (x Int) AtLeast(k int) Lit {
	switch {
	case k <= x.low:
		return True
	case k > x.High():
		return False
	}
	return x.above[k-x.low-1]
}

// AtMost returns the literal for x <= k.
func (x Int) AtMost(k int) Lit { return x.AtLeast(k + 1).Not() }

// Negative returns -x.
func (x Int) Negative() Int {
	above := make([]Lit, len(x.above))
	for i, l := range x.above {
		above[len(above)-1-i] = l.Not()
	}
	return Int{-x.High(), above}
}

// IntValue returns an integer's value after Solve has returned true.
func (s *Solver) IntValue(x Int) int {
	value := x.low
	for value < x.High() && s.Value(x.AtLeast(value+1)) {
		value++
	}
	return value
}

// Sum returns the sum of terms that are never negative, or limit if that is less.
// A low limit keeps the formula small.
func (s *Solver) Sum(limit int, terms ...Int) Int {
	switch len(terms) {
	case 0:
		return Int{}
	case 1:
		x := terms[0]
		return Int{min(x.low, limit), x.above[:max(min(x.High(), limit)-x.low, 0)]}
	}
	return s.plus(limit, s.Sum(limit, terms[:len(terms)/2]...), s.Sum(limit, terms[len(terms)/2:]...))
}

func (s *Solver) plus(limit int, a, b Int) Int {
	low := a.low + b.low
	switch {
	case low >= limit:
		return Int{low: limit}
	case len(a.above) == 0:
		return s.Sum(limit, Int{low, b.above})
	case len(b.above) == 0:
		return s.Sum(limit, Int{low, a.above})
	}
	sum := Int{low, s.NewLits(min(a.High()+b.High(), limit) - low)}
	for i := a.low; i <= a.High(); i++ {
		for j := b.low; j <= b.High() && i+j <= limit; j++ {
			s.Add(a.AtLeast(i).Not(), b.AtLeast(j).Not(), sum.AtLeast(i+j))
			s.Add(a.AtMost(i).Not(), b.AtMost(j).Not(), sum.AtMost(i+j))
		}
	}
	return sum
}

// Count returns how many of the literals hold, or limit if that is less.
func (s *Solver) Count(limit int, lits ...Lit) Int {
	terms := make([]Int, 0, len(lits))
	for i, l := range lits {
		switch l {
		case False:
		case True:
			terms = append(terms, Int{low: 1})
		default:
			terms = append(terms, Int{0, lits[i : i+1]})
		}
	}
	return s.Sum(limit, terms...)
}

// Run returns how many of the literals hold from the first on, without a gap, or limit if that is less.
func (s *Solver) Run(limit int, lits ...Lit) Int {
	var above []Lit
	so := True
	for _, l := range lits[:min(len(lits), limit)] {
		if so = s.And(so, l); so == False {
			break
		}
		above = append(above, so)
	}
	return Int{0, above}
}
