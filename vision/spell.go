package vision

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlens/gridlens/internal/mark"
	"github.com/gridlens/gridlens/vision/internal/cv"
	"github.com/gridlens/gridlens/vision/ocr"
)

// The weights by which readings of a word compete. One that the network spells for certain has 1.
const (
	unspeltWeight = 0.004 // of a reading that only Tesseract gives
	unknownWeight = 0.015 // of all the readings that neither gives
	blotWeight    = 0.2   // the same, where the network sees something that is no letter
	voteWeight    = 15    // the factor that a sure reading by Tesseract brings
	claimWeight   = 4     // the same for a PDF's text layer
)

// spell reads a word twice over, letter by letter with the network and whole with Tesseract, since the
// solver cannot tell a misread letter that no other word crosses. It reports whether the word may be in capitals.
// What a PDF's text layer claims is a third opinion, which settles a close call but cannot overrule the print.
func (s *surroundings) spell(glyphs []blob, height int, claim string) (guesses []mark.Guess, capitals bool) {
	word := s.cutWord(glyphs, height)
	letters, best := word.read("")
	weights, spelt := spellings(letters)
	sure := weights[spelt]
	picture, other := s.wordPicture(merge(glyphs...), height), 0
	votes := map[string]float64{}
	for _, size := range []float64{30, 21} {
		text, confidence := s.ocr.Word(picture, size/float64(height))
		if strings.HasSuffix(text, ":") && endsInDots(glyphs, height) {
			return nil, false
		}
		if confidence > 0.6 && isOtherText(text) {
			other++
		}
		text = capitalsOf(text)
		if text == "" {
			continue
		}
		votes[text] = max(votes[text], 1) * (1 + voteWeight*confidence*confidence*confidence)
		if text == spelt && sure > 0.5 && other == 0 {
			if votes[text] = max(votes[text], voteWeight); sure > 0.9 {
				break
			}
		}
	}
	if level := levelness(glyphs, height) > 0.9; other > 1 && sure < 0.5 || other > 0 && !level {
		return nil, false
	}
	inCapitals := claim != "" && !strings.ContainsFunc(claim, func(r rune) bool { return !unicode.IsUpper(r) })
	if inCapitals {
		votes[claim] = max(votes[claim], 1) * claimWeight
	}
	for text, vote := range votes {
		// Letters that touch may be cut in another way that fits this text.
		if _, chance := word.read(text); chance > 0 {
			weights[text] = sure * chance / best
		}
		// What Tesseract is sure of at both sizes takes the chance that the network's spelling leaves over.
		if vote > voteWeight*voteWeight*0.6 {
			weights[text] = max(weights[text], 1-sure)
		}
		weights[text] = (weights[text] + unspeltWeight) * vote
	}
	total := unknownWeight + blotWeight*(1-legibility(letters))
	for _, weight := range weights {
		total += weight
	}
	for text, weight := range weights {
		guesses = append(guesses, mark.Guess{Text: text, Confidence: weight / total})
	}
	slices.SortFunc(guesses, func(a, b mark.Guess) int {
		return cmp.Or(cmp.Compare(b.Confidence, a.Confidence), cmp.Compare(a.Text, b.Text))
	})
	// The print is read without its accents.
	if inCapitals && guesses[0].Confidence > 0.5 && (guesses[0].Text == claim || guesses[0].Text == unaccented(claim)) {
		return []mark.Guess{{Text: claim, Confidence: 1}}, true
	}
	return guesses[:min(len(guesses), 4)], true
}

var struck = strings.NewReplacer("Ø", "O", "Ł", "L", "Đ", "D")

func unaccented(capitals string) string {
	return capitalsOf(norm.NFKD.String(struck.Replace(capitals)))
}

// endsInDots tells a colon from a speck of dust after a word.
func endsInDots(glyphs []blob, height int) bool {
	last := glyphs[max(len(glyphs)-2, 0):]
	return len(last) == 2 && 2*max(last[0].span(), last[1].span()) < height && 2*boundsOf(last).Dx() < height
}

// wordPicture shows all the ink where a word stands, with any stroke that its glyphs have lost.
func (s *surroundings) wordPicture(word blob, height int) *image.Gray {
	box := word.box.Inset(-2)
	box.Min.X, box.Max.X = box.Min.X-height/6, box.Max.X+height/4
	return word.stretched(s.dark, box)
}

// isOtherText reports whether a good part of a word is digits, or small letters that look unlike their capitals.
func isOtherText(word string) bool {
	other := 0
	for _, r := range word {
		if unicode.IsLower(r) && !strings.ContainsRune("closuvwxz", r) || unicode.IsDigit(r) {
			other++
		}
	}
	return 4*other >= len(word)
}

// capitalsOf mends the slips that are certain in a word known to be all capitals.
func capitalsOf(word string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, strings.NewReplacer("l", "I", "|", "I", "1", "I", "0", "O").Replace(word))
}

// spellings returns the likeliest spelling, and its chance with those of the spellings a letter away.
func spellings(letters [][]mark.Guess) (chances map[string]float64, best string) {
	chances = map[string]float64{}
	chance := 1.0
	for _, guesses := range letters {
		best, chance = best+guesses[0].Text, chance*guesses[0].Confidence
	}
	for i, guesses := range letters {
		for _, g := range guesses {
			chances[best[:i]+g.Text+best[i+1:]] = chance * g.Confidence / guesses[0].Confidence
		}
	}
	return chances, best
}

// legibility is the chance that each glyph is some letter.
func legibility(letters [][]mark.Guess) float64 {
	all := 1.0
	for _, guesses := range letters {
		some := 0.0
		for _, g := range guesses {
			some += g.Confidence
		}
		all *= some
	}
	return all
}

// glyphPicture is a blob's token without the slivers of its neighbours, which stand far closer in a word than on a board.
func (s *surroundings) glyphPicture(b blob) *image.Gray {
	box := b.box.Inset(-2)
	alone := cv.Crop(s.dark, box, 0)
	for i, ink := range alone.Pix {
		if ink >= plainInk {
			alone.Pix[i] = 0
		}
	}
	pixels := make([]image.Point, len(b.pixels))
	for i, p := range b.pixels {
		pixels[i] = p.Sub(box.Min)
		alone.SetGray(pixels[i].X, pixels[i].Y, s.dark.GrayAt(p.X, p.Y))
	}
	return newBlob(pixels).token(alone)
}

func (s *surroundings) letterOf(b blob) []mark.Guess {
	r := ocr.Glance(s.glyphPicture(b))
	// Without serifs, I is a bare stroke that the network may take for a 1 or a scrap of line.
	if 3*b.box.Dx() < b.box.Dy() && b.fill() > 0.7 {
		return []mark.Guess{{Text: "I", Confidence: 0.98}}
	}
	return r.Letter
}

// cutWord is a word in pieces. For each piece it lists the runs from there that may be a letter.
type cutWord [][]letterRun

type letterRun struct {
	end     int
	chance  float64 // that it is one letter, by how it was cut and joined
	guesses []mark.Guess
}

func (s *surroundings) cutWord(glyphs []blob, height int) cutWord {
	const cutCost, joinCost, mostJoined = 0.4, 0.1, 5
	var pieces []blob
	var cut []bool // the piece was cut from the one before
	for _, b := range glyphs {
		for i, piece := range s.piecesOf(b, height) {
			pieces, cut = append(pieces, piece), append(cut, i > 0)
		}
	}
	word := make(cutWord, len(pieces))
	for from := range pieces {
		chance := 1.0
		if cut[from] {
			chance = cutCost
		}
		for to := from + 1; to <= min(from+mostJoined, len(pieces)); to++ {
			b := merge(pieces[from:to]...)
			if to > from+1 && !cut[to-1] && 2*pieces[to-1].box.Dy() > height {
				chance *= joinCost
			}
			if 10*b.box.Dx() <= 17*height && 10*b.box.Dy() >= 8*height {
				word[from] = append(word[from], letterRun{to, chance, s.letterOf(b)})
			}
		}
	}
	return word
}

// read returns the runs that best spell a text, or any text if it is empty, and their chance.
func (w cutWord) read(text string) (letters [][]mark.Guess, chance float64) {
	type way struct {
		chance  float64
		letters [][]mark.Guess
	}
	ways := map[[2]int]way{{0, 0}: {chance: 1}} // by the pieces and the letters of the text that are used
	for from, runs := range w {
		for used := range max(len(text), 1) {
			before := ways[[2]int{from, used}]
			for _, run := range runs {
				for _, g := range run.guesses {
					to, chance := [2]int{run.end, min(used+1, len(text))}, before.chance*run.chance*g.Confidence
					if (text == "" || g.Text == text[used:used+1]) && chance > ways[to].chance {
						ways[to] = way{chance, append(slices.Clip(before.letters), run.guesses)}
					}
				}
			}
		}
	}
	best := ways[[2]int{len(w), len(text)}]
	return best.letters, best.chance
}

// piecesOf cuts a blob that may be several letters at its thin places.
func (s *surroundings) piecesOf(b blob, height int) []blob {
	if guesses := s.letterOf(b); 10*b.box.Dx() < 7*height || len(guesses) > 0 && guesses[0].Confidence > 0.97 {
		return []blob{b}
	}
	ink := make([]float64, b.box.Dx())
	for _, p := range b.pixels {
		ink[p.X-b.box.Min.X] += valueAt(s.dark, p)
	}
	var pieces []blob
	reach, start, thin := max(height/6, 1), 0, 0.5*slices.Max(ink)
	for x := reach; x <= len(ink); x++ {
		if x == len(ink) || x >= start+reach && x+reach < len(ink) && ink[x] < thin && ink[x] == slices.Min(ink[x-reach:x+reach+1]) {
			pieces, start = append(pieces, b.within(image.Rect(b.box.Min.X+start, b.box.Min.Y, b.box.Min.X+x, b.box.Max.Y))), x
		}
	}
	return pieces
}
