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

var heicBrands = []string{"heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "msf1"}

// sniff tells a file's format from its first bytes, or returns "".
func sniff(head []byte) Format {
	at := func(offset int, magic ...string) bool {
		rest := string(head[min(offset, len(head)):])
		return slices.ContainsFunc(magic, func(m string) bool { return strings.HasPrefix(rest, m) })
	}
	switch {
	case at(0, "\x89PNG\r\n\x1a\n"):
		return PNG
	case at(0, "\xff\xd8\xff"):
		return JPEG
	case at(0, "GIF87a", "GIF89a"):
		return GIF
	case at(0, "II*\x00", "MM\x00*"):
		return TIFF
	case at(0, "RIFF") && at(8, "WEBP"):
		return WebP
	case at(4, "ftyp") && at(8, heicBrands...):
		return HEIC
	case at(0, "BM") && len(head) >= 18 && binary.LittleEndian.Uint32(head[14:]) <= 124: // the header's length
		return BMP
	case bytes.Contains(head, []byte("%PDF-")) && !at(0, "{", "[", "PK"): // JSON may quote it, and an archive hold it
		return PDF
	}
	return ""
}
