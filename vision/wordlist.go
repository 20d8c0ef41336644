package vision

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/vision/ocr"
)

// mostListedLines is how many lines are read in search of a list.
const mostListedLines = 200

// phrase is a run of glyphs on one line.
type phrase struct {
	glyphs   []blob // left to right
	box      image.Rectangle
	height   int // of most glyphs
	read     bool
	numbered bool        // it starts with a number, as "5 letters" does
	words    []mark.Word // none if it is other text
}

// levelness is the share of neighbouring glyphs whose tops are in line, as those of capitals are.
func levelness(glyphs []blob, height int) float64 {
	even := 1
	for i, b := range glyphs[1:] {
		if rise := b.box.Min.Y - glyphs[i].box.Min.Y; 6*max(rise, -rise) <= height {
			even++
		}
	}
	return float64(even) / float64(len(glyphs))
}

func (p *phrase) legible() bool {
	return slices.ContainsFunc(p.words, func(w mark.Word) bool { return len(w.Guesses) > 0 && w.Guesses[0].Confidence > 0.8 })
}

// standsAmong reports whether a phrase is in line with one of a list just above it and one just below.
func (p *phrase) standsAmong(list []*phrase) bool {
	neighbour := func(below bool) bool {
		return slices.ContainsFunc(list, func(q *phrase) bool {
			_, down := gap(p.box, q.box)
			indent := p.box.Min.X - q.box.Min.X
			return alike(p, q) && down > 0 && down < 2*q.height && max(indent, -indent) < q.height && below == (q.box.Min.Y > p.box.Min.Y)
		})
	}
	return neighbour(false) && neighbour(true)
}

func (s *surroundings) phrases() []*phrase {
	glyphs := slices.DeleteFunc(slices.Clone(s.marks), func(b blob) bool { return b.box.Dy() < 7 || b.box.Dy() > 2*s.cell || b.fill() < 0.12 })
	var phrases []*phrase
	for _, line := range flocks(glyphs, func(a, b image.Rectangle) bool {
		across, _ := gap(a, b)
		tall := max(a.Dy(), b.Dy())
		return 10*across < 12*tall && abreast(a, b) && 10*tall < 17*min(a.Dy(), b.Dy())
	}) {
		slices.SortFunc(line, leftToRight)
		if p := (&phrase{glyphs: line, box: boundsOf(line), height: medianHeight(line)}); 10*p.box.Dx() > 11*p.height || len(line) > 1 {
			phrases = append(phrases, p)
		}
	}
	slices.SortStableFunc(phrases, func(p, q *phrase) int { return remoteness(s.frame, p.box) - remoteness(s.frame, q.box) })
	return phrases
}

// wordList reads the capitals that stand together near the board. Ink among them that cannot be read
// is listed too, since a list that lacks a word may still make a puzzle.
func (s *surroundings) wordList() []mark.Word {
	phrases := s.phrases()
	var own, borrowed []*phrase
	taken := map[*phrase]bool{}
	for _, seed := range phrases[:min(len(phrases), mostListedLines)] {
		across, down := gap(s.frame, seed.box)
		above := seed.box.Max.Y < s.frame.Min.Y-s.cell/2
		if taken[seed] || across > s.frame.Dx()/2+3*s.cell || down > 4*s.cell || levelness(seed.glyphs, seed.height) < 0.8 || len(own) > 0 && (above || !alike(seed, own[0])) {
			continue
		}
		if s.readPhrase(seed); !seed.legible() {
			continue
		}
		block, box, words := s.blockOf(seed, phrases, taken), image.Rectangle{}, 0
		for _, p := range block {
			box, words = box.Union(p.box), words+len(p.words)
		}
		if len(own) > 0 && len(block) == 1 && box.Min.Y > max(s.frame.Max.Y, lowestOf(own))+2*seed.height { // the next puzzle's heading
			continue
		}
		switch {
		case len(own) == 0 && words < 2: // a heading
		case s.owns(box):
			own = append(own, block...)
		case borrowed == nil:
			borrowed = block
		}
	}
	if own == nil {
		own = borrowed
	}
	for _, p := range phrases {
		if len(p.words) == 0 && !p.numbered && p.standsAmong(own) {
			p.words, own = []mark.Word{{At: s.cellOf(p.box.Min)}}, append(own, p)
		}
	}
	slices.SortFunc(own, func(p, q *phrase) int { return cmp.Compare(p.box.Min.Y, q.box.Min.Y) })
	return inColumns(own)
}

func lowestOf(phrases []*phrase) int {
	return slices.MaxFunc(phrases, func(p, q *phrase) int { return p.box.Max.Y - q.box.Max.Y }).box.Max.Y
}

// inColumns lists the words of phrases, which come from the top down, a column at a time.
func inColumns(phrases []*phrase) []mark.Word {
	var words []mark.Word
	for len(phrases) > 0 {
		column := slices.MinFunc(phrases, func(p, q *phrase) int { return cmp.Compare(p.box.Min.X, q.box.Min.X) }).box
		phrases = slices.DeleteFunc(phrases, func(p *phrase) bool {
			if p.box.Min.X < column.Max.X {
				words = append(words, p.words...)
			}
			return p.box.Min.X < column.Max.X
		})
	}
	return words
}

func alike(p, q *phrase) bool { return 4*max(p.height, q.height) <= 5*min(p.height, q.height) }

// blockOf gathers the phrases that continue a list, down its column and in other columns.
func (s *surroundings) blockOf(seed *phrase, phrases []*phrase, taken map[*phrase]bool) []*phrase {
	block := []*phrase{seed}
	taken[seed] = true
	for i := 0; i < len(block) && len(block) < mostListedLines; i++ {
		from := block[i]
		for _, p := range phrases {
			across, down := gap(from.box, p.box)
			near := across < seed.height && down < 4*seed.height || down < seed.height && across < 14*seed.height
			between := from.box.Union(p.box)
			if taken[p] || !near || !from.legible() || 10*p.height < 7*seed.height || p.height > 3*seed.height ||
				between.Overlaps(s.frame) && across > 0 || slices.ContainsFunc(s.others, between.Overlaps) {
				continue
			}
			s.readPhrase(p)
			blot := !p.legible() && (across == 0 && p.height > seed.height || alike(p, seed) && (across == 0 || s.sameGround(from.box, p.box)))
			if len(p.words) > 0 && (blot || p.legible() && alike(p, seed)) {
				block, taken[p] = append(block, p), true
			}
		}
	}
	return block
}

// readPhrase reads a phrase's words, and keeps them unless most are in lower case or are numbers.
func (s *surroundings) readPhrase(p *phrase) {
	if p.read || len(p.glyphs) > 15 && levelness(p.glyphs, p.height) < 0.8 {
		return
	}
	p.read = true
	other, numbered := 0, false
	words := s.wordsOf(p)
	for _, glyphs := range words {
		box := boundsOf(glyphs)
		unread := mark.Word{At: s.cellOf(box.Min)}
		if len(glyphs) == 1 && 10*box.Dx() < 12*p.height {
			// It is a bullet or a number, unless it may be a letter that has come off its word.
			number := ocr.Glance(s.glyphPicture(glyphs[0])).Number
			numbered = len(number) > 0 && number[0].Confidence > 0.9 && number[0].Text > "1"
			p.numbered = p.numbered || numbered || len(number) > 0 && number[0].Text == "1" && len(words) > 1
			if !numbered && len(words) > 1 && 10*box.Dy() > 8*p.height {
				p.words, other = append(p.words, unread), other+1
			}
			continue
		}
		guesses, capitals := s.spell(glyphs, p.height, s.layerWord(box))
		switch {
		case !capitals && len(p.words) == 0: // a label
			other++
		case !capitals:
			p.words, other = append(p.words, unread), other+2
		case s.cutOff(box):
			p.words = append(p.words, unread)
		case !numbered || len(guesses) == 0 || guesses[0].Text != "LETTERS":
			p.words = append(p.words, mark.Word{At: unread.At, Guesses: guesses})
		}
		if other > len(p.words)+1 {
			break
		}
	}
	if other > len(p.words) {
		p.words = nil
	}
}

// wordsOf splits a phrase at its spaces and commas, and gives each word the scraps of its broken letters.
func (s *surroundings) wordsOf(p *phrase) [][]blob {
	var gaps []float64
	for i, b := range p.glyphs[1:] {
		gaps = append(gaps, float64(b.box.Min.X-p.glyphs[i].box.Max.X))
	}
	space := max(0.34*float64(p.height), min(quantile(gaps, 0.45), 0.4*float64(p.height))+0.27*float64(p.height))
	glyphs, low := slices.Clone(p.glyphs), []blob(nil)
	for _, b := range s.marks {
		if !b.box.In(p.box.Inset(-p.height/2)) || b.centre().Y <= p.box.Min.Y || b.centre().Y >= p.box.Max.Y || b.box.Dy() > p.height ||
			slices.ContainsFunc(p.glyphs, func(g blob) bool { return g.box == b.box }) {
			continue
		}
		if b.box.Min.Y < p.box.Min.Y+p.height*2/3 {
			glyphs = append(glyphs, b)
		} else {
			low = append(low, b)
		}
	}
	// The foot of an E or an L reaches under its letter, and a comma does not.
	for _, b := range low {
		if slices.ContainsFunc(glyphs, func(g blob) bool {
			return b.box.Min.X < g.box.Max.X && b.box.Max.X > g.box.Min.X && b.box.Max.Y <= p.box.Max.Y+1
		}) {
			glyphs = append(glyphs, b)
		}
	}
	slices.SortFunc(glyphs, leftToRight)
	var words [][]blob
	end := 0
	for i, b := range glyphs {
		if i == 0 || float64(b.box.Min.X-end) > space {
			words = append(words, nil)
		}
		words[len(words)-1], end = append(words[len(words)-1], b), max(end, b.box.Max.X)
	}
	return slices.DeleteFunc(words, func(word []blob) bool { return 10*boundsOf(word).Dy() < 6*p.height })
}

// layerWord returns what a PDF's text layer has for a word, or "".
func (s *surroundings) layerWord(box image.Rectangle) string {
	for _, w := range s.page.Words {
		at := s.boxAround(puzzle.Point{X: float64(w.Box.Min.X), Y: float64(w.Box.Min.Y)}, puzzle.Point{X: float64(w.Box.Max.X), Y: float64(w.Box.Max.Y)})
		if abreast(at, box) && box.Min.Add(box.Max).Div(2).In(at) && 2*max(at.Min.X-box.Min.X, box.Min.X-at.Min.X) < box.Dy() && max(at.Max.X-box.Max.X, box.Max.X-at.Max.X) < box.Dy() {
			return strings.TrimRight(w.Text, ",;.")
		}
	}
	return ""
}
