package ocr

import (
	"testing"

	"github.com/gridlens/gridlens/internal/glyph"
	"github.com/gridlens/gridlens/internal/lab/synth"
)

// threeTakenForEight returns a printed 3 of which the network is made to think that it may be an 8.
func threeTakenForEight(t *testing.T, press *synth.Press, chance float64) *patch {
	t.Helper()
	p := newPatch(glyph.NewInk(press.Print(goFonts(t)[0].Text("3", 0), plain)))
	p.chances = glyph.Chances{3: 1 - chance, 8: chance}
	return p
}

func TestLookAlikesAreTheSameDigit(t *testing.T) {
	press, f := synth.NewPress(1), goFonts(t)[1]
	b := printBoard(press, f, synth.Style{Height: 20, Blur: 1, Noise: 0.03}, digitClues, 80)
	var glyphs []*patch
	texts := map[*patch]string{}
	for i, crop := range b.tokens {
		p := newPatch(glyph.NewInk(crop))
		glyphs, texts[p] = append(glyphs, p), b.texts[i]
	}
	groups := lookAlikes(glyphs)
	if len(groups) > 20 {
		t.Errorf("11 characters make %d groups", len(groups))
	}
	for _, g := range groups {
		for _, p := range g {
			if texts[p] != texts[g[0]] {
				t.Errorf("a %s is grouped with a %s", texts[p], texts[g[0]])
			}
		}
	}
}

func TestVotesSwayOnlyTheDoubtful(t *testing.T) {
	press := synth.NewPress(1)
	g := group{threeTakenForEight(t, press, 0.6), threeTakenForEight(t, press, 0.999)}
	for range 8 {
		g = append(g, threeTakenForEight(t, press, 0.01))
	}
	g.vote()
	if doubtful, sure := g[0].chances.Best(), g[1].chances.Best(); doubtful != 3 || sure != 8 {
		t.Errorf("the doubtful member becomes %d and the sure one %d", doubtful, sure)
	}
}

func TestCopiesAreNoSurerThanOne(t *testing.T) {
	press := synth.NewPress(1)
	var g group
	for range 10 {
		g = append(g, threeTakenForEight(t, press, 0.7))
	}
	if g.vote(); g[0].chances[8] > 0.701 {
		t.Errorf("0.7 becomes %v", g[0].chances[8])
	}
}

func TestTesseractSettlesDoubtAndShakesCertainty(t *testing.T) {
	press := synth.NewPress(1)
	doubtful, sure := threeTakenForEight(t, press, 0.6), threeTakenForEight(t, press, 0.9999)
	newReader(t).consult([]group{{doubtful}, {sure}})
	if doubtful.chances.Best() != 3 {
		t.Errorf("the doubtful 3 has a chance of %.2f", doubtful.chances[3])
	}
	if sure.chances[3] < 0.05 {
		t.Errorf("the misread 3 has a chance of only %.4f", sure.chances[3])
	}
}
