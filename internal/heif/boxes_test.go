package heif

import (
	"bytes"
	"testing"
)

func FuzzBoxes(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x26meta\x00\x00\x00\x00\x00\x00\x00\x1airef\x00\x00\x00\x00\x00\x00\x00\x0ecdsc\x00\x02\x00\x01\x00\x01"))
	f.Add([]byte("\x00\x00\x00\x01meta\xff\xff\xff\xff\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, data []byte) {
		mended := bytes.Clone(data)
		if dropped := dropSideImages(mended); dropped == bytes.Equal(mended, data) {
			t.Errorf("dropped is %v", dropped)
		}
		if dropSideImages(mended) || statesTurn(mended) != statesTurn(data) {
			t.Error("a link is left, or the turn changed")
		}
		if !bytes.HasSuffix(data, afterOffset(data)) {
			t.Error("the EXIF data is not from the item")
		}
	})
}
