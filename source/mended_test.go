package source

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
	"strings"
	"testing"
)

func checkClean(t *testing.T, data []byte) {
	t.Helper()
	got, clean := mustPage(t, saved(t, "picture", data), 1).Image, mustPage(t, "testdata/clean.png", 1).Image
	kept := image.Rect(0, 0, clean.Rect.Dx(), clean.Rect.Dy()-16) // the last row of blocks may be made up
	if n := unlike(got, clean, kept); got.Rect != clean.Rect || n > 50 {
		t.Errorf("it is %v, and %d pixels differ", got.Rect, n)
	}
}

func TestJPEGWithHarmlessFlaws(t *testing.T) {
	stray := func(marker string) func([]byte) []byte {
		return func(data []byte) []byte { return bytes.Replace(data, []byte(marker), []byte("\x00junk"+marker), 1) }
	}
	for _, name := range []string{"turned-3.jpg", "progressive.jpg", "restarts.jpg", "colour-by-colour.jpg", "cmyk.jpg"} {
		for flaw, spoil := range map[string]func([]byte) []byte{
			"no end marker":          func(data []byte) []byte { return data[:len(data)-2] },
			"the last bytes lost":    func(data []byte) []byte { return data[:len(data)-9] },
			"zeros for an end":       func(data []byte) []byte { return append(data[:len(data)-2], make([]byte, 99)...) },
			"a video after the end":  func(data []byte) []byte { return append(data, "\x00\x00\x00\x18ftypmp42\xff\xc0"...) },
			"stray bytes at first":   func(data []byte) []byte { return slices.Insert(data, 2, 0, 7) },
			"stray bytes in a table": stray("\xff\xdb"),
			"stray bytes at the end": stray("\xff\xd9"),
		} {
			t.Run(name+" with "+flaw, func(t *testing.T) { checkClean(t, spoil(contents(t, "forms/"+name))) })
		}
	}
}

func TestJPEGThatLostPartOfItsPicture(t *testing.T) {
	for _, name := range []string{"turned-3.jpg", "progressive.jpg", "restarts.jpg", "colour-by-colour.jpg"} {
		data := contents(t, "forms/"+name)
		kept, lastScan := data[:len(data)*4/5], bytes.LastIndex(data, []byte("\xff\xda"))
		for flaw, spoilt := range map[string][]byte{
			"cut off":          kept,
			"given a new end":  slices.Concat(kept, []byte("\xff\xd9")),
			"filled with zero": slices.Concat(kept, make([]byte, len(data))),
			"without a scan":   data[:lastScan],
		} {
			if _, err := tryPage(t, saved(t, "a.jpg", spoilt), 1); err == nil || !strings.Contains(err.Error(), "cut off") {
				t.Errorf("%s, %s: %v", name, flaw, err)
			}
		}
	}
}

// box returns the first box of a type, with its header.
func box(data []byte, kind string) []byte {
	at := bytes.Index(data, []byte(kind)) - 4
	return data[at:][:binary.BigEndian.Uint32(data[at:])]
}

// metaLast blanks a file's meta box, so that the pixels stay where they are, and puts an edited copy at the end.
func metaLast(data []byte, edit func(meta []byte) []byte) []byte {
	meta := edit(bytes.Clone(box(data, "meta")))
	binary.BigEndian.PutUint32(meta, uint32(len(meta)))
	copy(box(data, "meta")[4:], "free")
	padding := append([]byte("\x00\x01\x00\x00free"), make([]byte, 1<<16-8)...)
	return slices.Concat(data, padding, meta)
}

func TestHEICAsOthersWriteIt(t *testing.T) {
	// relink gives a file's first link a second target, as an HDR photo has for its tone map.
	relink := func(as string) func([]byte) []byte {
		return func(data []byte) []byte {
			return metaLast(data, func(meta []byte) []byte {
				links := box(meta, "iref")
				link := slices.Concat([]byte("\x00\x00\x00\x10"+as), links[20:22], []byte{0, 2}, links[24:26], []byte{0, 99})
				longer := slices.Concat(links[:12], link, links[26:])
				binary.BigEndian.PutUint32(longer, uint32(len(longer)))
				return bytes.Replace(meta, links, longer, 1)
			})
		}
	}
	brand := func(main string) func([]byte) []byte {
		return func(data []byte) []byte { return slices.Concat(data[:8], []byte(main), data[12:]) }
	}
	for name, c := range map[string]struct {
		file    string
		rewrite func([]byte) []byte
	}{
		"meta last":        {"turned-6.heic", func(data []byte) []byte { return metaLast(data, bytes.Clone) }},
		"generic brand":    {"plain.heic", brand("mif1")},
		"unknown brand":    {"plain.avif", brand("MA1B")},
		"trailer":          {"phone.heic", func(data []byte) []byte { return append(data, "\x00\x00\x00\x0csefdSEFTand more"...) }},
		"shared metadata":  {"phone.heic", relink("cdsc")},
		"shared thumbnail": {"thumbnail.heic", relink("thmb")},
	} {
		t.Run(name, func(t *testing.T) { checkClean(t, c.rewrite(contents(t, "forms/"+c.file))) })
	}
}
