package vision

import (
	"image"
	"slices"

	"github.com/gridlens/gridlens/internal/mark"
)

// pegs counts the circles beside each row, on the side that has more.
func (s *surroundings) pegs() []mark.Pegs {
	var best []mark.Pegs
	most := 0
	for _, right := range []bool{true, false} {
		rows, total := make([]mark.Pegs, s.board.Rows), 0
		for r := range rows {
			rows[r] = s.pegsBeside(r, right)
			total += rows[r].Black + rows[r].White
		}
		if total > most {
			best, most = rows, total
		}
	}
	return best
}

func (s *surroundings) pegsBeside(row int, right bool) mark.Pegs {
	distance := func(b blob) int {
		across, _ := gap(s.frame, b.box)
		return across
	}
	beside := slices.DeleteFunc(slices.Clone(s.marks), func(b blob) bool {
		return s.cellOf(b.centre()).Row != row || b.centre().X > s.frame.Min.X != right || 7*b.span() < s.cell || b.box.Dy() > 3*s.cell
	})
	slices.SortFunc(beside, func(a, b blob) int { return distance(a) - distance(b) })
	var pegs mark.Pegs
	// White pegs may have a column of their own, so the first may stand as far off as a full row of black ones.
	reach := (s.board.Cols*2/3 + 1) * s.cell
	for _, b := range beside {
		if distance(b) > reach {
			break
		}
		reach = max(reach, distance(b)+b.box.Dx()+s.cell)
		// Blur joins neighbours.
		width, height := b.box.Dx(), b.box.Dy()
		count := max((width+height/3)/height, 1)
		pegs.Unclear = pegs.Unclear || s.cutOff(b.box) || height > s.cell || 5*width < 4*count*height || 4*width > 5*count*height
		for i := range count {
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
	}
	return pegs
}
