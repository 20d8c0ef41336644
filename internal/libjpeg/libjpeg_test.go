package libjpeg

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"testing"
)

const width, height = 67, 160

func anySize(int, int) error { return nil }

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
	picture, ours := Decode(data, anySize)
	if err != nil || ours != nil {
		t.Fatalf("not decoded: %v, %v", err, ours)
	}
	got := picture.Image
	want := image.NewRGBA(got.Rect)
	draw.Draw(want, want.Rect, decoded, image.Point{}, draw.Src)
	for i, value := range got.Pix {
		if d := int(value) - int(want.Pix[i]); max(d, -d) > 4 {
			t.Fatalf("byte %d is %d, want %d", i, value, want.Pix[i])
		}
	}
}

func TestOnlyTheLastRowOfBlocksMayBeLost(t *testing.T) {
	data := encodedNoise(t)
	whole, _ := Decode(data, anySize)
	const kept = 4 * width * (height - 16)
	for n := len(data); n >= 0; n -= 37 {
		got, err := Decode(data[:n], anySize)
		if err == nil && !bytes.Equal(got.Image.Pix[:kept], whole.Image.Pix[:kept]) || err != nil && n > len(data)-200 {
			t.Errorf("the first %d of %d bytes: %v", n, len(data), err)
		}
	}
}
