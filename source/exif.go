package source

import (
	"bytes"
	"encoding/binary"
)

const exifPrefix = "Exif\x00\x00"

// exifBlock returns a PNG or WebP picture's EXIF data, which is laid out as a TIFF file, or nil.
func exifBlock(format Format, data []byte) []byte {
	skip := func(n int) { data = data[min(n, len(data)):] }
	switch format {
	case PNG:
		for skip(8); len(data) >= 8; skip(12 + int(binary.BigEndian.Uint32(data))) {
			if string(data[4:8]) == "eXIf" {
				return bytes.TrimPrefix(data[8:], []byte(exifPrefix))
			}
		}
	case WebP:
		for skip(12); len(data) >= 8; skip(8 + (int(binary.LittleEndian.Uint32(data[4:]))+1)&^1) {
			if string(data[:4]) == "EXIF" {
				return bytes.TrimPrefix(data[8:], []byte(exifPrefix))
			}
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
