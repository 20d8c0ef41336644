package written

import (
	"math"
	"slices"

	"github.com/gridlens/gridlens/internal/scene"
	"github.com/gridlens/gridlens/puzzle"
)

// crossing returns the evidence of a line from cell to cell over an edge.
func crossing(s *scene.Scene, edge scene.Site) (e evidence) {
	e.add(usual, map[string]float64{scene.Yes: s.At(edge, scene.Stroke).Of(scene.Across, scene.Double)})
	e.add(inPrint, map[string]float64{scene.Yes: s.At(edge, scene.Link).Of(scene.Plain, scene.Double)})
	return e
}

// edgeReader reads lines that run along the edges of cells.
type edgeReader struct {
	*scene.Scene
	form   form
	dotted bool
	bold   bool          // bold lines count: they do not all run from side to side, as aids to the eye do
	heavy  bool          // so does more ink than usual, since many edges have it, and not as whole lines
	unseen []puzzle.Cell // where the network sees no line in such ink
}

func newEdgeReader(s *scene.Scene, f form) edgeReader {
	broken := func(family scene.Family, value string) (whole, parts int) {
		lines := map[[2]int]int{} // the count on each inner line, by its way and its place
		for c := range s.Cells(0) {
			for i, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
				if f.onBoard(c) && f.onBoard(c.Step(d)) && s.At(scene.Side(c, d), family).Of(value) > 0.5 {
					lines[[2]int{i, [2]int{c.Col, c.Row}[i]}]++
				}
			}
		}
		for line, count := range lines {
			if count == [2]int{s.Rows, s.Cols}[line[0]] {
				whole += count
			} else {
				parts += count
			}
		}
		return whole, parts
	}
	r := edgeReader{Scene: s, form: f, dotted: !s.Ruled()}
	whole, parts := broken(scene.Line, scene.Bold)
	r.bold = whole == 0 || parts > 0
	whole, parts = broken(scene.Heavier, scene.Yes)
	r.heavy = !r.dotted && f.symbols == nil && parts > many && 2*parts > whole
	for _, m := range s.Marks {
		if r.heavy && m.Family == scene.Heavier && m.Odds.Best() == scene.Yes && s.At(m.Site, scene.Stroke).Of(scene.Along)+s.At(m.Site, scene.Line).Of(scene.Bold) < 0.5 {
			r.unseen = append(r.unseen, m.Site.Cell())
		}
	}
	r.heavy = r.heavy && 20*len(r.unseen) > whole+parts
	return r
}

func (r edgeReader) along(c puzzle.Cell, side puzzle.Direction) (e evidence) {
	edge, inner := scene.Side(c, side), r.form.onBoard(c) && r.form.onBoard(c.Step(side))
	e.add(usual, map[string]float64{scene.Yes: r.At(edge, scene.Stroke).Of(scene.Along)})
	if r.dotted && r.form.linesOnEdges() {
		e.add(inPrint, map[string]float64{scene.Yes: r.At(edge, scene.Line).Something()})
	} else if inner && r.bold {
		e.add(inPrint, map[string]float64{scene.Yes: r.At(edge, scene.Line).Of(scene.Bold)})
	}
	if inner && r.heavy { // Either sign may miss a line that lies right on the printed one, but seldom sees one that is not there.
		const least = 0.03
		seen, measured := min(max(e.present, least), 1-least/10), min(max(r.At(edge, scene.Heavier).Of(scene.Yes), least), 1-least/10)
		chance := scaled(seen, measured/(1-measured))
		if e.present < least { // One sign alone is no ground for blame.
			chance = min(chance, sure)
		}
		e = evidence{weights: map[string]float64{scene.Yes: 1}, present: chance, manner: e.manner}
	}
	return e
}

// addEdge adds the place of a line or border, and the note if it is crossed out.
func (w *Work) addEdge(s *scene.Scene, c puzzle.Cell, side puzzle.Direction, at puzzle.Mark, e evidence) *place {
	w.places = append(w.places, place{at: at, cells: w.form.among(c, c.Step(side)), odds: e.odds(), manner: e.manner})
	if at.Absent = true; s.At(scene.Side(c, side), scene.Stroke).Of(scene.Cross) > sure {
		w.notes = append(w.notes, at)
	}
	return &w.places[len(w.places)-1]
}

func (w *Work) readLines(s *scene.Scene) {
	f := w.form
	if f.linesOnEdges() {
		w.readLoopOnEdges(s)
		return
	}
	for c := range f.blank.Lines.All() {
		for _, d := range puzzle.Directions() {
			move, back := puzzle.Move{Cell: c, Direction: d}, puzzle.Move{Cell: c.Step(d), Direction: d.Opposite()}
			inner := f.onBoard(c) && f.onBoard(back.Cell) && (d == puzzle.Right || d == puzzle.Down)
			if (inner || slices.Contains(f.exits, move)) && !slices.Contains(f.arrows, move) && !slices.Contains(f.arrows, back) {
				e := crossing(s, scene.Side(c, d))
				if f.walls && (f.print.At(c) != puzzle.Empty || f.print.At(back.Cell) != puzzle.Empty) {
					e.present = scaled(e.present, seldom)
				}
				p := w.addEdge(s, c, d, puzzle.Mark{Cell: c, Line: &d}, e)
				p.shaky, p.spare = !inner, !inner // A portal's markers lie there.
			}
		}
	}
}

func (w *Work) readLoopOnEdges(s *scene.Scene) {
	r := newEdgeReader(s, w.form)
	w.foreign = append(w.foreign, r.unseen...)
	for point := range w.form.blank.Lines.All() {
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			side := map[puzzle.Direction]puzzle.Direction{puzzle.Right: puzzle.Up, puzzle.Down: puzzle.Left}[d]
			if cells := w.form.among(point, point.Step(side)); len(cells) > 0 {
				p := w.addEdge(s, point, side, puzzle.Mark{Cell: point, Line: &d}, r.along(point, side))
				p.spare = len(cells) == 1 && !r.dotted // The frame may hide it.
				p.shaky = p.spare
			}
		}
	}
}

func (w *Work) readBorders(s *scene.Scene) {
	board := w.form.blank.Regions
	if board.Rows == 0 {
		return
	}
	r := newEdgeReader(s, w.form)
	w.foreign = append(w.foreign, r.unseen...)
	for c, region := range board.All() {
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			if region != 0 && board.At(c.Step(d)) != 0 {
				w.addEdge(s, c, d, puzzle.Mark{Cell: c, Border: &d}, r.along(c, d))
			}
		}
	}
}

func (w *Work) readBridges(s *scene.Scene) {
	islands := w.form.islands
	for _, from := range islands.Where(func(is bool) bool { return is }) {
		for _, d := range []puzzle.Direction{puzzle.Right, puzzle.Down} {
			ray := islands.Ray(from, d)
			if i := slices.IndexFunc(ray, islands.At); i >= 0 {
				odds, manner := bridgesOver(s, append([]puzzle.Cell{from}, ray[:i]...), d)
				w.places = append(w.places, place{at: puzzle.Mark{Cell: from, To: &ray[i]}, cells: []puzzle.Cell{from, ray[i]}, odds: odds, manner: manner})
			}
		}
	}
}

// bridgesOver returns the odds of each count of bridges that leave some cells in one direction. The edges share
// their flaws, so together they count for little more than one.
func bridgesOver(s *scene.Scene, cells []puzzle.Cell, d puzzle.Direction) (scene.Odds, string) {
	const least = 0.002
	weights, manner := map[string]float64{scene.Nothing: 1, "1": 1, "2": 1}, usual
	for _, c := range cells {
		var e evidence
		stroke, link := s.At(scene.Side(c, d), scene.Stroke), s.At(scene.Side(c, d), scene.Link)
		e.add(usual, map[string]float64{"1": stroke.Of(scene.Across), "2": stroke.Of(scene.Double)})
		e.add(inPrint, map[string]float64{"1": link.Of(scene.Plain), "2": link.Of(scene.Double)})
		for value := range weights {
			weights[value] *= math.Pow(max(e.odds().Of(value), least), 1/math.Sqrt(float64(len(cells))))
		}
		manner = e.manner
	}
	return scene.Rank(weights), manner
}
