package source

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

const exifPrefix = "Exif\x00\x00"

// exifBlock returns a picture's EXIF data, which is laid out as a TIFF file, or nil.
func exifBlock(format Format, data []byte) []byte {
	skip := func(n int) { data = data[min(n, len(data)):] }
	switch format {
	case JPEG:
		const app1, startOfScan = 0xe1, 0xda
		for skip(2); len(data) >= 4 && data[0] == 0xff && data[1] != startOfScan; {
			if data[1] == 0xff { // padding
				skip(1)
				continue
			}
			if block, ok := bytes.CutPrefix(data[4:], []byte(exifPrefix)); ok && data[1] == app1 {
				return block
			}
			skip(2 + int(binary.BigEndian.Uint16(data[2:])))
		}
	case PNG:
		for skip(8); len(data) >= 8; skip(12 + int(binary.BigEndian.Uint32(data))) {
			if string(data[4:8]) == "eXIf" {
				return bytes.TrimPrefix(data[8:], []byte(exifPrefix))
			}
		}
	case HEIC:
		return heicExif(data)
	case WebP:
		for skip(12); len(data) >= 8; skip(8 + (int(binary.LittleEndian.Uint32(data[4:]))+1)&^1) {
			if string(data[:4]) == "EXIF" {
				return bytes.TrimPrefix(data[8:], []byte(exifPrefix))
			}
		}
	}
	return nil
}

// heicExif returns nil if the container states a rotation or mirroring: that overrules EXIF, and the decoder applies it.
func heicExif(data []byte) []byte {
	at := bytes.Index(data, []byte("meta")) - 4
	if at < 0 {
		return nil
	}
	meta := data[at:min(at+int(binary.BigEndian.Uint32(data[at:])), len(data))]
	if bytes.Contains(meta, []byte("irot")) || bytes.Contains(meta, []byte("imir")) || !bytes.Contains(meta, []byte("Exif")) {
		return nil
	}
	for _, header := range []string{"MM\x00*\x00\x00\x00\x08", "II*\x00\x08\x00\x00\x00"} {
		if i := bytes.Index(data, []byte(header)); i >= 0 {
			return data[i:]
		}
	}
	return nil
}

// A TIFF file is a header of 8 bytes and a chain of directories: a count, entries, and where the next one is.
const entryBytes = 12

func byteOrder(header []byte) binary.ByteOrder {
	if header[0] == 'I' {
		return binary.LittleEndian
	}
	return binary.BigEndian
}

// orientationTag returns the orientation that an EXIF block states, or 0.
func orientationTag(block []byte) int {
	const orientation = 0x112
	if len(block) < 8 {
		return 0
	}
	order := byteOrder(block)
	first := int(order.Uint32(block[4:]))
	if first+2 > len(block) {
		return 0
	}
	entries := block[first+2:]
	for range min(int(order.Uint16(block[first:])), len(entries)/entryBytes) {
		if order.Uint16(entries) == orientation {
			return int(order.Uint16(entries[8:]))
		}
		entries = entries[entryBytes:]
	}
	return 0
}

// countDirectories counts a TIFF file's pages. A directory that is cut off counts, so that its page is reported.
func countDirectories(file io.ReaderAt) (int, error) {
	var buf [8]byte
	read := func(n int, offset int64) bool {
		_, err := file.ReadAt(buf[:n], offset)
		return err == nil
	}
	seen := map[int64]bool{}
	if read(8, 0) {
		order := byteOrder(buf[:])
		for at := int64(order.Uint32(buf[4:])); at != 0 && !seen[at]; at = int64(order.Uint32(buf[:])) {
			if seen[at] = true; len(seen) > maxPages {
				return 0, errTooManyPages
			}
			if !read(2, at) || !read(4, at+2+entryBytes*int64(order.Uint16(buf[:]))) {
				break
			}
		}
	}
	if len(seen) == 0 {
		return 0, errors.New("the TIFF picture is damaged or cut off")
	}
	return len(seen), nil
}
