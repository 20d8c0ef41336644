package cdcl

import "slices"

// order is a heap of variables, with those most active in recent conflicts on top.
// It is spelt out because container/heap would allocate and dispatch in the innermost loop.
type order struct {
	activity []float64
	step     float64
	heap     []int
	place    []int // in the heap, or -1
}

func newOrder(vars int) order {
	return order{activity: make([]float64, vars), step: 1, place: slices.Repeat([]int{-1}, vars)}
}

func (o *order) fill(open func(int) bool) {
	for v := range o.place {
		if open(v) {
			o.insert(v)
		}
	}
}

func (o *order) insert(v int) {
	if o.place[v] < 0 {
		o.heap = append(o.heap, v)
		o.rise(v, len(o.heap)-1)
	}
}

func (o *order) bump(v int) {
	o.activity[v] += o.step
	if o.place[v] >= 0 {
		o.rise(v, o.place[v])
	}
}

// decay makes later bumps count for more.
func (o *order) decay() {
	const rate, ceiling = 0.95, 1e100
	if o.step /= rate; o.step > ceiling {
		o.step /= ceiling
		for v := range o.activity {
			o.activity[v] /= ceiling
		}
	}
}

// next takes out the most active variable that is open.
func (o *order) next(open func(int) bool) (int, bool) {
	for len(o.heap) > 0 {
		top, last := o.heap[0], o.heap[len(o.heap)-1]
		if o.heap = o.heap[:len(o.heap)-1]; top != last {
			o.sink(last)
		}
		if o.place[top] = -1; open(top) {
			return top, true
		}
	}
	return 0, false
}

func (o *order) put(v, at int) { o.heap[at], o.place[v] = v, at }

func (o *order) rise(v, at int) {
	for ; at > 0 && o.activity[o.heap[(at-1)/2]] < o.activity[v]; at = (at - 1) / 2 {
		o.put(o.heap[(at-1)/2], at)
	}
	o.put(v, at)
}

// sink puts a variable in the vacant top place and lets it down.
func (o *order) sink(v int) {
	at := 0
	for child := 1; child < len(o.heap); at, child = child, 2*child+1 {
		if child+1 < len(o.heap) && o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
			child++
		}
		if o.activity[o.heap[child]] <= o.activity[v] {
			break
		}
		o.put(o.heap[child], at)
	}
	o.put(v, at)
}
