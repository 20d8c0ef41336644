package source

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
)

// Format is a kind of file that holds pages.
type Format string

// The formats that Open reads.
const (
	AVIF Format = "AVIF"
	BMP  Format = "BMP"
	GIF  Format = "GIF"
	HEIC Format = "HEIC"
	JPEG Format = "JPEG"
	PDF  Format = "PDF"
	PNG  Format = "PNG"
	TIFF Format = "TIFF"
	WebP Format = "WebP"
)

// sniffBytes is how far into a file viewers look for the start of a PDF.
const sniffBytes = 1024

// header is the first bytes of a file.
type header []byte

// at reports whether any of the signatures stands at an offset.
func (h header) at(offset int, signatures ...string) bool {
	rest := string(h[min(offset, len(h)):])
	return slices.ContainsFunc(signatures, func(s string) bool { return strings.HasPrefix(rest, s) })
}

// branded reports whether an ISO media file lists any of the brands, as its main one or not.
func (h header) branded(brands ...string) bool {
	if !h.at(4, "ftyp") {
		return false
	}
	for offset := 8; offset < min(int(binary.BigEndian.Uint32(h)), len(h)); offset += 4 {
		if h.at(offset, brands...) {
			return true
		}
	}
	return false
}

// sniff tells a file's format from its first bytes, or returns "".
func sniff(head header) Format {
	at := head.at
	switch {
	case at(0, "\x89PNG\r\n\x1a\n"):
		return PNG
	case at(0, "\xff\xd8"):
		return JPEG
	case at(0, "GIF87a", "GIF89a"):
		return GIF
	case at(0, "II*\x00", "MM\x00*", "II+\x00", "MM\x00+"):
		return TIFF
	case at(0, "RIFF") && at(8, "WEBP"):
		return WebP
	case head.branded("avif", "avis"):
		return AVIF
	case head.branded("heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "mif2", "msf1"):
		return HEIC
	case at(0, "BM") && len(head) >= 18 && binary.LittleEndian.Uint32(head[14:]) <= 124: // the header's length
		return BMP
	case bytes.Contains(head, []byte("%PDF-")) && !at(0, "{", "[", "PK"): // JSON may quote it, and an archive hold it
		return PDF
	}
	return ""
}
