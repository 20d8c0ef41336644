package ocr

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"sync"

	"github.com/otiai10/gosseract/v2"
)

var errClosed = errors.New("the reader is closed")

// starting lets one client start at a time: each swaps the process's standard error out and back.
var starting sync.Mutex

type tesseract struct {
	client *gosseract.Client
}

func startTesseract() (*tesseract, error) {
	starting.Lock()
	defer starting.Unlock()
	t := &tesseract{gosseract.NewClient()}
	// A client starts on its first picture, and forgets its page mode as it does, so give it one now.
	err := errors.Join(t.client.DisableOutput(), t.client.SetVariable("tessedit_do_invert", "0"))
	if err == nil {
		_, err = t.recognize(image.NewGray(image.Rect(0, 0, 8, 8)), gosseract.PSM_SINGLE_LINE, "")
	}
	if err != nil {
		t.close()
		return nil, fmt.Errorf("cannot start Tesseract; install its English data (tesseract-ocr-eng) or set TESSDATA_PREFIX: %w", err)
	}
	return t, nil
}

func (t *tesseract) close() {
	if t.client != nil {
		t.client.Close()
		t.client = nil
	}
}

// recognize returns the words of a picture. An empty alphabet allows every character.
func (t *tesseract) recognize(picture *image.Gray, mode gosseract.PageSegMode, alphabet string) (words []gosseract.BoundingBox, err error) {
	if t.client == nil {
		return nil, errClosed
	}
	err = errors.Join(t.client.SetImageFromBytes(portableGreymap(picture)), t.client.SetPageSegMode(mode), t.client.SetWhitelist(alphabet))
	if err == nil {
		onOneThread(func() { words, err = t.client.GetBoundingBoxes(gosseract.RIL_WORD) })
	}
	return words, err
}

// character reads a picture of one character. The confidence is 0 if Tesseract has no opinion.
func (t *tesseract) character(picture *image.Gray, alphabet string) (char rune, confidence float64) {
	words, err := t.recognize(picture, gosseract.PSM_SINGLE_CHAR, alphabet)
	if err != nil || len(words) != 1 || len(words[0].Word) != 1 || !strings.Contains(alphabet, words[0].Word) {
		return 0, 0
	}
	return rune(words[0].Word[0]), words[0].Confidence / 100
}

// portableGreymap encodes a picture in the format that costs least to write and read.
func portableGreymap(picture *image.Gray) []byte {
	w, h := picture.Rect.Dx(), picture.Rect.Dy()
	data := fmt.Appendf(make([]byte, 0, w*h+32), "P5\n%d %d\n255\n", w, h)
	for y := range h {
		data = append(data, picture.Pix[y*picture.Stride:][:w]...)
	}
	return data
}
