package vision

import (
	"image"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
)

// pegs counts the circles beside each row, on the side that has more.
func (s *surroundings) pegs() []mark.Pegs {
	band := image.Rect(0, s.frame.Min.Y-s.cell, s.dark.Rect.Dx(), s.frame.Max.Y+s.cell)
	blobs := slices.DeleteFunc(blobsOf(s.dark, band, min(s.faintInk()+10, plainInk)), func(b blob) bool { return 7*b.span() < s.cell })
	slices.SortFunc(blobs, func(a, b blob) int { return max(gap(s.frame, a.box)) - max(gap(s.frame, b.box)) })
	var best []mark.Pegs
	most := 0
	for _, right := range []bool{true, false} {
		rows, total := make([]mark.Pegs, s.board.Rows), 0
		for r := range rows {
			rows[r] = s.countPegs(slices.DeleteFunc(slices.Clone(blobs), func(b blob) bool {
				return s.cellOf(b.centre()).Row != r || b.centre().X > s.frame.Min.X != right
			}))
			total += rows[r].Black + rows[r].White
		}
		if total > most {
			best, most = rows, total
		}
	}
	return best
}

// countPegs goes through the blobs beside a row, outward from the board.
func (s *surroundings) countPegs(blobs []blob) mark.Pegs {
	var pegs mark.Pegs
	// White pegs may have a column of their own, beyond the room for a full row of black ones.
	end, reach := 0, (s.board.Cols*2/3+1)*s.cell
	last := s.frame
	for _, b := range blobs {
		distance, _ := gap(s.frame, b.box)
		if distance > max(reach, end+s.cell) {
			break
		}
		switch found := s.pegsIn(b); {
		case !found.Unclear:
			pegs.Black, pegs.White, end, last = pegs.Black+found.Black, pegs.White+found.White, distance+b.box.Dx(), b.box
		case b.level(s.dark, 0.9) < plainInk && 3*b.span() < s.cell: // grain
		case 2*(distance-end) < s.cell, b.box.Dy() < s.cell && s.sameGround(last, b.box):
			pegs.Unclear = true
		}
	}
	return pegs
}

// pegsIn reads a blob as one circle, or as several that blur has joined.
func (s *surroundings) pegsIn(b blob) mark.Pegs {
	width, height := b.box.Dx(), b.box.Dy()
	count := max((width+height/3)/height, 1)
	pegs := mark.Pegs{Unclear: s.cutOff(b.box) || height > s.cell || 5*height < s.cell || 5*width < 4*count*height || 4*width > 5*count*height}
	for i := 0; i < count && !pegs.Unclear; i++ {
		peg := b.within(image.Rect(b.box.Min.X+i*width/count, b.box.Min.Y, b.box.Min.X+(i+1)*width/count, b.box.Max.Y))
		round := peg.solid().fill()
		switch core := histogramOf(s.dark, peg.box.Inset(height*3/8)).quantile(0.5) / peg.level(s.dark, 0.85); {
		case round < 0.66 || round > 0.9 || core > 0.55 && core < 0.8:
			pegs.Unclear = true
		case core >= 0.8:
			pegs.Black++
		default:
			pegs.White++
		}
	}
	return pegs
}
