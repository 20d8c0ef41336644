package heif

import (
	"encoding/binary"
	"iter"
)

// versionBytes is the size of the version and flags that open some boxes.
const versionBytes = 4

// boxes yields the type and content of each box in a row, as parts of data.
func boxes(data []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(kind, content []byte) bool) {
		for rest := data; len(rest) >= 8; {
			header, size := uint64(8), uint64(binary.BigEndian.Uint32(rest))
			switch {
			case size == 0:
				size = uint64(len(rest))
			case size == 1 && len(rest) >= 16:
				header, size = 16, binary.BigEndian.Uint64(rest[8:])
			}
			if size < header || size > uint64(len(rest)) || !yield(rest[4:8], rest[header:size]) {
				return
			}
			rest = rest[size:]
		}
	}
}

// child returns the content of the first box of a type, or nil.
func child(data []byte, want string) []byte {
	for kind, content := range boxes(data) {
		if string(kind) == want {
			return content
		}
	}
	return nil
}

func metaChild(file []byte, want string) []byte {
	meta := child(file, "meta")
	return child(meta[min(versionBytes, len(meta)):], want)
}

// statesTurn reports whether the container has a rotation or mirroring, which overrules EXIF.
func statesTurn(file []byte) bool {
	properties := child(metaChild(file, "iprp"), "ipco")
	return child(properties, "irot") != nil || child(properties, "imir") != nil
}

// dropSideImages unlinks metadata, thumbnails and shared side images such as gain maps, and reports whether there were any.
// Before release 1.18, libheif refuses the whole file over links that the HDR photos of newer phones have.
func dropSideImages(file []byte) (dropped bool) {
	links := metaChild(file, "iref")
	if len(links) < versionBytes {
		return false
	}
	idBytes := 2
	if links[0] > 0 {
		idBytes = 4
	}
	for kind, link := range boxes(links[versionBytes:]) {
		shared := len(link) > 2*idBytes+2 // more than a source, a count and one target
		if k := string(kind); k == "cdsc" || k == "thmb" || k == "auxl" && shared {
			copy(kind, "skip")
			dropped = true
		}
	}
	return dropped
}

// afterOffset skips to where the first four bytes of an EXIF item say that its data starts.
func afterOffset(item []byte) []byte {
	if len(item) < 4 {
		return nil
	}
	return item[min(4+uint64(binary.BigEndian.Uint32(item)), uint64(len(item))):]
}
