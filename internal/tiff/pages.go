package tiff

import (
	"encoding/binary"
	"io"
)

// Page is where a page's directory lies in its file.
type Page uint64

// Pages lists a file's pages, leaving out thumbnails and masks unless it has nothing else. It stops once it has passed
// most. A directory that is cut off counts, so that its page is reported, which libtiff would not do.
func Pages(file io.ReaderAt, most int) []Page {
	var header [16]byte
	if n, _ := file.ReadAt(header[:], 0); n < 8 {
		return nil
	}
	c := chain{file: file, order: binary.BigEndian, countBytes: 2, wordBytes: 4}
	if header[0] == 'I' {
		c.order = binary.LittleEndian
	}
	const bigTIFF = 43
	if c.number(header[2:4]) == bigTIFF {
		c.countBytes, c.wordBytes = 8, 8
	}
	var pages, others []Page
	seen := map[Page]bool{0: true}
	for at := Page(c.number(header[c.wordBytes:][:c.wordBytes])); !seen[at] && len(pages) <= most && len(others) <= 2*most; {
		seen[at] = true
		next, page := c.directory(at)
		if page {
			pages = append(pages, at)
		} else {
			others = append(others, at)
		}
		at = next
	}
	if len(pages) == 0 || len(others) > 2*most {
		return others
	}
	return pages
}

// chain reads a file's directories. Each is a count, entries, and where the next one is.
type chain struct {
	file                  io.ReaderAt
	order                 binary.ByteOrder
	countBytes, wordBytes int
}

func (c chain) number(b []byte) uint64 {
	switch len(b) {
	case 2:
		return uint64(c.order.Uint16(b))
	case 4:
		return uint64(c.order.Uint32(b))
	}
	return c.order.Uint64(b)
}

func (c chain) directory(at Page) (next Page, page bool) {
	const (
		subfileType, oldSubfileType, imageWidth, exifThumbnail = 254, 255, 256, 513
		reducedOrMask, oldReduced                              = 0b101, 2
		short, mostEntries                                     = 3, 4096
	)
	count := make([]byte, c.countBytes)
	if _, err := c.file.ReadAt(count, int64(at)); err != nil || c.number(count) > mostEntries {
		return 0, true
	}
	entryBytes := 4 + 2*c.wordBytes
	rest := make([]byte, int(c.number(count))*entryBytes+c.wordBytes)
	if n, _ := c.file.ReadAt(rest, int64(at)+int64(len(count))); n < len(rest) {
		return 0, true
	}
	tags := map[uint64]uint64{}
	for ; len(rest) > c.wordBytes; rest = rest[entryBytes:] {
		value := rest[4+c.wordBytes:][:4]
		if c.number(rest[2:4]) == short {
			value = value[:2]
		}
		tags[c.number(rest[:2])] = c.number(value)
	}
	other := tags[subfileType]&reducedOrMask != 0 || tags[oldSubfileType] == oldReduced || tags[exifThumbnail] != 0 && tags[imageWidth] == 0
	return Page(c.number(rest)), !other
}
