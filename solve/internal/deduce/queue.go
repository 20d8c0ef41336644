package deduce

// mostCost is the dearest that a conclusion may be.
const mostCost = 300

// queue hands out causes, the cheapest first and otherwise in order.
type queue struct {
	waiting   [mostCost + 1][]cause // by cost
	taken     [mostCost + 1]int
	low, high int32 // no cost outside these has any
}

func (q *queue) push(c cause) {
	q.waiting[c.cost] = append(q.waiting[c.cost], c)
	q.low, q.high = min(q.low, c.cost), max(q.high, c.cost)
}

// least returns the cost of the next cause, or more than mostCost if there is none.
func (q *queue) least() int32 {
	for ; q.low <= q.high; q.low++ {
		if q.taken[q.low] < len(q.waiting[q.low]) {
			return q.low
		}
	}
	return mostCost + 1
}

func (q *queue) pop() cause {
	cost := q.least()
	q.taken[cost]++
	return q.waiting[cost][q.taken[cost]-1]
}

func (q *queue) clear() {
	for cost := range q.high + 1 {
		q.waiting[cost], q.taken[cost] = q.waiting[cost][:0], 0
	}
	q.low, q.high = 0, 0
}
