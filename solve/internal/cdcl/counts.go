package cdcl

// Counts is a solver whose theory limits how many literals of a set hold. It needs no further variables for that.
type Counts struct {
	*Solver
	// Rule, if set, is a further rule, which runs as Thorough does.
	Rule func(Lit) bool

	quotas  []quota
	in      [][]int // by literal, the quotas that it counts towards
	counted []Lit   // the start of the trail, as the quotas last saw it
	held    []Lit
}

type quota struct {
	lits        []Lit
	most, count int
}

// memberPrice is the effort of one look at a literal of a quota.
const memberPrice = 5

// NewCounts returns a solver with some variables.
func NewCounts(vars int) *Counts {
	c := &Counts{in: make([][]int, 2*vars)}
	c.Solver = New(vars, c)
	return c
}

// AtMost lets no more than so many of some different literals hold. Call it before Solve. It keeps the slice.
func (c *Counts) AtMost(most int, lits []Lit) {
	c.Charge(len(lits) * assignPrice)
	switch {
	case most >= len(lits):
	case most < 0:
		c.Add()
	case most == 0:
		for _, l := range lits {
			c.Add(l.Not())
		}
	default:
		for _, l := range lits {
			c.in[l] = append(c.in[l], len(c.quotas))
		}
		c.quotas = append(c.quotas, quota{lits: lits, most: most})
	}
}

// Quick implements Theory.
func (c *Counts) Quick(l Lit) bool {
	for _, undone := range c.counted[c.quick:] {
		for _, i := range c.in[undone] {
			c.quotas[i].count--
		}
	}
	c.counted = append(c.counted[:c.quick], l)
	for _, i := range c.in[l] {
		c.quotas[i].count++
	}
	for _, i := range c.in[l] {
		if q := &c.quotas[i]; q.count == q.most && !c.shut(q) {
			return false
		}
	}
	return true
}

// shut rules out the other literals of a quota that is full.
func (c *Counts) shut(q *quota) bool {
	c.Charge(len(q.lits) * memberPrice)
	c.held = c.held[:0]
	for _, l := range q.lits {
		if c.holds[l] {
			c.held = append(c.held, l.Not())
		}
	}
	why := c.Unless(c.held[:q.most]...)
	if len(c.held) > q.most {
		return c.Imply(c.held[q.most], why)
	}
	for _, l := range q.lits {
		if !c.holds[l] {
			c.Imply(l.Not(), why)
		}
	}
	return true
}

// Thorough implements Theory.
func (c *Counts) Thorough(l Lit) bool { return c.Rule == nil || c.Rule(l) }
