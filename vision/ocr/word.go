package ocr

import (
	"image"

	"github.com/otiai10/gosseract/v2"
)

// Word reads a picture of one word at some zoom. The confidence is 0 if Tesseract has no opinion.
func (r *Reader) Word(picture *image.Gray, zoom float64) (text string, confidence float64) {
	if picture.Rect.Empty() || zoom*float64(max(picture.Rect.Dx(), picture.Rect.Dy())) > maxStripSide {
		return "", 0
	}
	parts, err := r.tesseract.recognize(framed(picture, zoom), gosseract.PSM_SINGLE_LINE, "")
	if err != nil || len(parts) == 0 {
		return "", 0
	}
	confidence = 1
	for _, part := range parts {
		text, confidence = text+part.Word, min(confidence, part.Confidence/100)
	}
	return text, confidence
}
