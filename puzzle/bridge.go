package puzzle

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
)

// Bridge is one or more straight lines between two cells. In JSON it is [r0, c0, r1, c1, count].
type Bridge struct {
	From, To Cell
	Count    int
}

// MarshalJSON writes [r0, c0, r1, c1, count].
func (b Bridge) MarshalJSON() ([]byte, error) {
	return json.Marshal([5]int{b.From.Row, b.From.Col, b.To.Row, b.To.Col, b.Count})
}

// UnmarshalJSON reads [r0, c0, r1, c1, count].
func (b *Bridge) UnmarshalJSON(data []byte) error {
	var n []int
	if err := json.Unmarshal(data, &n); err != nil || len(n) != 5 {
		return fmt.Errorf("a bridge is written [r0, c0, r1, c1, count], not %.40s", data)
	}
	*b = Bridge{Cell{n[0], n[1]}, Cell{n[2], n[3]}, n[4]}
	return nil
}

// Straight reports whether the ends are different cells of one row or column.
func (b Bridge) Straight() bool { return (b.From.Row == b.To.Row) != (b.From.Col == b.To.Col) }

// Direction is the way from From to To.
func (b Bridge) Direction() Direction { return toward(b.From, b.To) }

// Ordered returns the bridge from its top or left end.
func (b Bridge) Ordered() Bridge {
	if b.From.Compare(b.To) > 0 {
		b.From, b.To = b.To, b.From
	}
	return b
}

// Over returns the cells between the ends. A bridge that is not straight has none.
func (b Bridge) Over() []Cell {
	var cells []Cell
	if d := b.Direction(); b.Straight() {
		for c := b.From.Step(d); c != b.To; c = c.Step(d) {
			cells = append(cells, c)
		}
	}
	return cells
}

// Draw returns the bridge's lines, side by side, from the rim of one island to that of the other.
func (b Bridge) Draw() []Shape {
	const width, gap, most = 0.08, 0.24, 4
	from, to := b.From.Centre(), b.To.Centre()
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	trim := (islandSize + width) / 2 / length
	var shapes []Shape
	for i, n := 0, min(b.Count, most); i < n && length > 0; i++ {
		aside := gap * (float64(i) - float64(n-1)/2) / length
		x, y := aside*(to.Y-from.Y), aside*(to.X-from.X)
		shapes = append(shapes, Shape{Kind: BridgeLine, Size: width, Points: []Point{from.Toward(to, trim).Add(x, y), to.Toward(from, trim).Add(x, y)}})
	}
	return shapes
}

// AddBridge puts a bridge, whose ends must be on the board, in the answer. Of two between the same cells the wider stays.
func (a Answer) AddBridge(b Bridge) {
	b = b.Ordered()
	here := append(slices.Clone(a.Bridges.At(b.From)), b)
	slices.SortFunc(here, func(x, y Bridge) int { return cmp.Or(x.To.Compare(y.To), cmp.Compare(y.Count, x.Count)) })
	a.Bridges.Set(b.From, slices.CompactFunc(here, func(x, y Bridge) bool { return x.To == y.To }))
}

// BridgesBetween counts the bridges that join two cells.
func (a Answer) BridgesBetween(from, to Cell) int {
	pair := Bridge{From: from, To: to}.Ordered()
	for _, b := range a.Bridges.At(pair.From) {
		if b.To == pair.To {
			return b.Count
		}
	}
	return 0
}

// allBridges lists the answer's bridges in reading order.
func (a Answer) allBridges() []Bridge {
	var all []Bridge
	for _, here := range a.Bridges.All() {
		all = append(all, here...)
	}
	return all
}
