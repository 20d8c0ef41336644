package poppler

import "testing"

func FuzzOutput(f *testing.F) {
	f.Add("Pages: 1\nPage    1 rot:   90\nPage    1 MediaBox:  0.00 0.00 612.00 792.00\nPage    1 CropBox:  0.00 0.00 0.00 9.00\n")
	f.Add("P6\n1 1\n255\nabc")
	f.Fuzz(func(t *testing.T, text string) {
		if pages, err := parsePages(text); err == nil && (len(pages) == 0 || len(pages) > MaxPages) {
			t.Errorf("%d pages, and no error", len(pages))
		}
		if img, err := parsePPM([]byte(text)); err == nil && !img.Opaque() {
			t.Error("a page is not opaque")
		}
	})
}
