package source

import (
	"errors"
	"regexp"
)

// foreignFormat is the error for a picture that is recognised but not read. It holds the format's name.
type foreignFormat string

func (f foreignFormat) Error() string {
	return "gridlens does not read " + string(f) + " files; save it as PNG, JPEG or PDF"
}

func (foreignFormat) Unwrap() error { return errors.ErrUnsupported }

var (
	netpbmStart = regexp.MustCompile(`^P(?:[1-6]\s+(?:#.*\s+)*\d+\s+\d+\s|7\nWIDTH )`)
	svgStart    = regexp.MustCompile(`^\x{feff}?\s*(?:<[?!][^>]*>\s*)*<svg[\s>]`)
)

// sniffForeign names a picture format that is not read, or returns "".
func sniffForeign(head header) foreignFormat {
	const animated = 0b10
	switch at := head.at; {
	case at(0, "\xff\x0a", "\x00\x00\x00\x0cJXL "):
		return "JPEG XL"
	case at(0, "\xff\x4f\xff\x51", "\x00\x00\x00\x0cjP  "):
		return "JPEG 2000"
	case at(0, "II\xbc"):
		return "JPEG XR"
	case at(0, "RIFF") && at(8, "WEBPVP8X") && len(head) > 20 && head[20]&animated != 0:
		return "animated WebP"
	case at(0, "FUJIFILMCCD-RAW", "IIRO", "IIRS", "MMOR", "IIU\x00") || head.branded("crx "):
		return "camera raw"
	case at(0, "8BPS\x00"):
		return "Photoshop"
	case at(0, "gimp xcf "):
		return "GIMP"
	case at(0, "AT&TFORM"):
		return "DjVu"
	case at(0, "%!PS", "\xc5\xd0\xd3\xc6"):
		return "PostScript"
	case at(0, "qoif\x00"):
		return "QOI"
	case at(0, "\x76\x2f\x31\x01"):
		return "OpenEXR"
	case netpbmStart.Match(head):
		return "Netpbm"
	case svgStart.Match(head):
		return "SVG"
	}
	return ""
}
