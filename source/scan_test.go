package source

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"testing"
)

// scanPDF returns a page of 500 by 750 points with a JPEG named /Scan, which is dark in its top left quarter.
func scanPDF(t *testing.T, pageEntries, imageEntries, content string) string {
	t.Helper()
	scan := image.NewGray(image.Rect(0, 0, 1000, 1500))
	for i := range scan.Pix {
		if i%1000 >= 500 || i/1000 >= 750 {
			scan.Pix[i] = 255
		}
	}
	var picture bytes.Buffer
	if err := jpeg.Encode(&picture, scan, nil); err != nil {
		t.Fatal(err)
	}
	pdf := fmt.Sprintf(`%%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 500 750]/Contents 4 0 R/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>/XObject<</Scan 5 0 R>>>>%s>> endobj
4 0 obj <</Length %d>> stream
%s
endstream endobj
5 0 obj <</Subtype/Image/Width 1000/Height 1500/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/DCTDecode/Length %d%s>> stream
%s
endstream endobj
trailer <</Root 1 0 R/Size 6>>
`, pageEntries, len(content), content, picture.Len(), imageEntries, picture.Bytes())
	return saved(t, "scan.pdf", []byte(pdf))
}

func TestOnlyABareScanSkipsRendering(t *testing.T) {
	const whole = "q 500 0 0 750 0 0 cm /Scan Do Q"
	for name, c := range map[string]struct {
		page, image, content string
		bare                 bool
	}{
		"bare":          {"", "", whole, true},
		"turned":        {"/Rotate 180", "", whole, false},
		"mirrored":      {"", "", "-500 0 0 750 500 0 cm /Scan Do", false},
		"moved":         {"", "", "500 0 0 750 40 0 cm /Scan Do", false},
		"inverted":      {"", "/Decode[1 0]", whole, false},
		"drawn over":    {"", "", whole + " 400 100 6 6 re f", false},
		"clipped":       {"", "", "100 0 400 750 re W n " + whole, false},
		"cropped":       {"/CropBox[100 0 500 750]", "", whole, false},
		"cropped to it": {"/MediaBox[-100 0 500 750]/CropBox[0 0 500 750]", "", whole, true},
	} {
		t.Run(name, func(t *testing.T) {
			file, err := Open(t.Context(), scanPDF(t, c.page, c.image, c.content), "")
			if err != nil {
				t.Fatal(err)
			}
			if bare := bareScan(t.Context(), file.document, 1, []embedded{{1000, 1500, pageSize{500, 750}, true}}) != nil; bare != c.bare {
				t.Errorf("taken as bare: %v", bare)
			}
			got, err := file.Page(t.Context(), 1)
			if err != nil {
				t.Fatal(err)
			}
			want, err := file.document.Render(t.Context(), 1, 143.976)
			if err != nil {
				t.Fatal(err)
			}
			if got.Image.Rect != want.Rect || got.Scale < 0.499 || got.Scale > 0.501 || unlike(got.Image, want, want.Rect) > 0 {
				t.Errorf("a page of %v at %v is unlike Poppler's, of %v", got.Image.Rect, got.Scale, want.Rect)
			}
		})
	}
}

func TestTheTextLayerOfAScanIsNotBelieved(t *testing.T) {
	const layer = " BT /F 20 Tf 3 Tr 100 600 Td (MISREAD) Tj ET"
	for place, words := range map[string]int{"500 0 0 750 0 0": 0, "100 0 0 150 0 0": 1} {
		if page := mustPage(t, scanPDF(t, "", "", "q "+place+" cm /Scan Do Q"+layer), 1); len(page.Words) != words {
			t.Errorf("with a picture at %s, the words are %v", place, page.Words)
		}
	}
}
