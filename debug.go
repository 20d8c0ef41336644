package gridlens

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"github.com/gridlens/gridlens/internal/mark"
)

// stagePictures writes what each stage saw of one page, and keeps the errors.
type stagePictures struct {
	prefix string
	err    error
}

func newStagePictures(folder, name string, page int) *stagePictures {
	sum := sha256.Sum256([]byte(name)) // tells apart files of one name in different folders
	return &stagePictures{prefix: filepath.Join(folder, fmt.Sprintf("%.50s-%x-page%d", filepath.Base(name), sum[:2], page))}
}

func (s *stagePictures) write(stage string, picture image.Image) {
	var data bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, picture)
	if err == nil {
		err = os.WriteFile(s.prefix+"-"+stage+".png", data.Bytes(), 0o644)
	}
	s.err = errors.Join(s.err, err)
}

// writeScenes saves what was seen on each board.
func (s *stagePictures) writeScenes(boards []*mark.Board) {
	for i, board := range boards {
		data, err := json.Marshal(board.Scenes[0])
		if err == nil {
			err = os.WriteFile(fmt.Sprintf("%s-board%d-scene.json", s.prefix, i+1), data, 0o644)
		}
		s.err = errors.Join(s.err, err)
	}
}
