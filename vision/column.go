package vision

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/mark"
)

// textOf finds the lines that may tell of a board.
func (l *layout) textOf(b *mark.Board) mark.Text {
	box := l.boxes[b]
	text := mark.Text{Above: l.columnAbove(b, box), Before: l.pageBefore(b)}
	for _, t := range l.lines() {
		if l.atEdge(t) && t.box.Max.Y < box.Min.Y && !t.running() && t.length() > 2 && len(text.Head) < 4 {
			text.Head = append(text.Head, l.lineOf(b, t))
		}
	}
	for _, paragraph := range l.paragraphsNear(b) {
		if first := paragraph[0]; len(text.Above) == 0 && first.box.Min.Y < box.Max.Y { // Rules beside a board have its title above them.
			text.Above = l.columnAbove(b, first.box)
		}
		lines := make([]mark.Line, len(paragraph))
		for i, t := range paragraph {
			lines[i] = l.lineOf(b, t)
		}
		text.Near = append(text.Near, lines)
	}
	return text
}

// columnAbove walks up the page from a box. Prose that is wider widens the column, and so leads to a title far off to one side.
func (l *layout) columnAbove(b *mark.Board, from image.Rectangle) []mark.Line {
	const mostLines = 60
	rest := slices.DeleteFunc(slices.Clone(l.lines()), func(t *textLine) bool { return t.box.Max.Y > from.Min.Y+t.box.Dy()/2 })
	slices.SortStableFunc(rest, func(s, t *textLine) int { return t.box.Max.Y - s.box.Max.Y })
	var column []mark.Line
	for span := from; len(column) < mostLines; {
		i := slices.IndexFunc(rest, func(t *textLine) bool { return overlapAcross(t.reach(), span) > 0 || l.headsOnly(b, t) })
		if i < 0 {
			break
		}
		var row []*textLine
		first := rest[i]
		rest = slices.DeleteFunc(rest[i:], func(t *textLine) bool {
			level := t == first || abreast(t.box, first.box)
			if level && (overlapAcross(t.box, span) > 0 || t == first || l.headsOnly(b, t)) {
				row = append(row, t)
			}
			return level
		})
		// Of two columns' lines, one under a wide paragraph can seem to reach this board.
		if len(row) > 1 && overlapAcross(first.box, span) <= 0 && !l.headsOnly(b, first) {
			row = row[1:]
		}
		slices.SortFunc(row, func(s, t *textLine) int { return s.box.Min.X - t.box.Min.X })
		line := l.lineOf(b, row...)
		for other, box := range l.boxes {
			middle := (box.Min.Y + box.Max.Y) / 2
			line.Borrowed = line.Borrowed || other != b && middle > first.box.Max.Y && middle < from.Min.Y && 4*overlapAcross(box, span) > box.Dx() &&
				3*box.Dy() > l.boxes[b].Dy()
		}
		if column = append(column, line); row[0].length() > 20 {
			span = span.Union(row[0].box)
		}
	}
	return column
}

// reach is a line's box, as wide as the text that it belongs to.
func (t *textLine) reach() image.Rectangle { return *cmp.Or(t.stack, &t.box) }

// headsOnly reports whether a line off to one side of a board stands over no other, and is no part of another column of text.
func (l *layout) headsOnly(b *mark.Board, t *textLine) bool {
	own := l.boxes[b]
	for other, box := range l.boxes {
		across, _ := gap(box, t.box)
		if mine, _ := gap(own, t.box); other != b && box.Min.Y > t.box.Min.Y && box.Min.Y < own.Max.Y && box.Max.Y > own.Min.Y && across < mine {
			return false
		}
	}
	return !t.running() && !slices.ContainsFunc(l.lines(), func(below *textLine) bool {
		return below.running() && below.box.Min.Y > t.box.Min.Y && below.box.Min.Y < own.Max.Y && overlapAcross(below.box, t.box) > 0 && overlapAcross(below.reach(), own) <= 0
	})
}

// paragraphsNear returns the short texts that start right below a board, or stand beside it within its height.
func (l *layout) paragraphsNear(b *mark.Board) (near [][]*textLine) {
	const mostLines = 14
	box := l.boxes[b]
	cell := box.Dy() / b.Rows
	for _, t := range l.lines() {
		if t.stack == nil || t.stack.Min.Y != t.box.Min.Y || t.length() < 8 {
			continue
		}
		across, down := gap(box, *t.stack)
		slack := 2*t.box.Dy() + cell
		below := t.box.Min.Y >= box.Max.Y && down < 2*slack && 10*overlapAcross(box, *t.stack) > 6*min(box.Dx(), t.stack.Dx())
		beside := across > 0 && across < 3*slack && t.stack.Min.Y > box.Min.Y-slack && t.stack.Max.Y < box.Max.Y+slack && t.length() > 16
		for other, rival := range l.boxes {
			x, y := gap(rival, *t.stack)
			// Text mostly comes before its board.
			if other != b && (x+y < across+down || below && x == 0 && rival.Min.Y > t.box.Min.Y && y < 2*down) {
				below, beside = false, false
			}
		}
		if paragraph := slices.DeleteFunc(slices.Clone(l.lines()), func(s *textLine) bool { return s.stack != t.stack }); (below || beside) && len(paragraph) <= mostLines {
			near = append(near, paragraph)
		}
	}
	return near
}

// pageBefore returns the text layer of the page before, which is not at hand to be checked against its print.
func (l *layout) pageBefore(b *mark.Board) (lines []mark.Line) {
	before := l.before()
	for len(before) > 0 {
		n := len(before) - 1
		for n > 0 && abreast(before[n-1].box, before[n].box) && !before[n].running() {
			n--
		}
		row := slices.SortedFunc(slices.Values(before[n:]), func(s, t *textLine) int { return s.box.Min.X - t.box.Min.X })
		line := l.lineOf(b, row...)
		read := line.Read
		line.Read = func() string {
			if l.belied { // It will have the same fonts.
				return ""
			}
			return read()
		}
		line.Borrowed, line.Furniture = true, l.atEdge(row[0]) && slices.ContainsFunc(l.lines(), row[0].isLike)
		before, lines = before[:n], append(lines, line)
	}
	return lines
}

func (l *layout) lineOf(b *mark.Board, row ...*textLine) mark.Line {
	main := slices.MaxFunc(row, func(s, t *textLine) int { return s.box.Dx() - t.box.Dx() })
	cell := float64(l.boxes[b].Dy()) / float64(b.Rows)
	across, down := gap(l.boxes[b], main.box)
	return mark.Line{
		Read: func() string {
			parts := make([]string, len(row))
			for i, t := range row {
				parts[i] = l.read(t)
			}
			return strings.TrimSpace(strings.Join(parts, "\t"))
		},
		Size: main.capitals() / cell, Away: float64(max(across/4, down)) / cell, Continues: main.after != nil, Running: main.running(),
		Furniture: l.atEdge(main) && (len(row) > 2 || slices.ContainsFunc(l.before(), main.isLike) && l.isSmall(main)),
	}
}

// atEdge reports whether a line stands where pages have their headers and footers.
func (l *layout) atEdge(t *textLine) bool {
	height := l.boxOf(l.page.Image.Rect).Dy()
	return 10*t.box.Min.Y < height || 10*t.box.Max.Y > 9*height
}

// isSmall reports whether the page has larger text than a line, as it has if the line is its header.
func (l *layout) isSmall(t *textLine) bool {
	return slices.ContainsFunc(l.lines(), func(other *textLine) bool { return other.words != nil && other.capitals() > 1.1*t.capitals() })
}

// isLike reports whether a line of another page stands in the same place, and says the same but for its numbers.
func (t *textLine) isLike(other *textLine) bool {
	wording := func(t *textLine) (text string) {
		for _, w := range t.words {
			text += strings.Trim(w.Text, "0123456789")
		}
		return text
	}
	return t.words != nil && other.words != nil && t.box.Overlaps(other.box) && wording(t) == wording(other)
}
