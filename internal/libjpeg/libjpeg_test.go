package libjpeg

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"testing"
)

const width, height = 67, 45

func encodedNoise(t *testing.T) []byte {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	_, _ = rand.NewChaCha8([32]byte{}).Read(img.Pix)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAgreesWithGoUpToRounding(t *testing.T) {
	data := encodedNoise(t)
	decoded, err := jpeg.Decode(bytes.NewReader(data))
	got := Decode(data, width, height)
	if err != nil || got == nil {
		t.Fatalf("not decoded: %v", err)
	}
	want := image.NewRGBA(got.Rect)
	draw.Draw(want, want.Rect, decoded, image.Point{}, draw.Src)
	for i, value := range got.Pix {
		if d := int(value) - int(want.Pix[i]); max(d, -d) > 4 {
			t.Fatalf("byte %d is %d, want %d", i, value, want.Pix[i])
		}
	}
}

func TestRefusesFlawsAndOtherSizes(t *testing.T) {
	data := encodedNoise(t)
	for n := 0; n < len(data); n += 37 {
		if Decode(data[:n], width, height) != nil {
			t.Errorf("decoded the first %d of %d bytes", n, len(data))
		}
	}
	if Decode(data, width-1, height) != nil || Decode(data, width, height+1) != nil {
		t.Error("decoded to another size")
	}
}
