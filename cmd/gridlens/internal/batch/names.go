package batch

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/source"
)

// Destination says where answers are drawn. The zero value draws nothing.
type Destination struct {
	File   string   // for a single input
	Folder string   // gets NAME.solved.EXT for each input, and mirrors subfolders
	Here   bool     // the same in the current folder, with FOLDER.solved for each folder
	Report string   // a name that no output may take
	Spared []string // and more such names
	Mark   string   // in place of .solved in the names of files
}

// namer gives each input an output that is no input, and no other input's output in this run or an earlier one.
type namer struct {
	Destination
	taken map[string]bool
}

func newNamer(d Destination, inputs []Input) *namer {
	n := &namer{d, map[string]bool{}}
	for _, in := range inputs {
		n.take(in.Path)
	}
	for _, path := range append([]string{d.Report}, d.Spared...) {
		if path != "" {
			n.take(path)
		}
	}
	return n
}

func (n *namer) take(path string) { n.taken[nameKey(path)] = true }

// root returns the output folder of an input, or "" if it has none of its own.
func (d Destination) root(in Input) string {
	if d.Here && in.folder != "" {
		return in.folder + solvedMark
	}
	return d.Folder
}

// Root returns the first output folder that the inputs have, or "".
func (d Destination) Root(inputs []Input) string {
	for _, in := range inputs {
		if root := d.root(in); root != "" {
			return root
		}
	}
	return ""
}

// output returns the path for an input, or "". The extensions are those that suit it, the usual one first.
// Content is its digest.
func (n *namer) output(in Input, content string, extensions []string) string {
	if n.Folder == "" && !n.Here {
		return n.File
	}
	mirror := in.mirror
	if mirror == "" {
		mirror = filepath.Base(in.Name)
	}
	own := filepath.Ext(mirror)
	extension := extensions[0]
	if slices.Contains(extensions, strings.ToLower(own)) {
		extension = own
	}
	root := n.root(in)
	whole := filepath.Join(root, mirror)
	stem := strings.TrimSuffix(whole, own)
	const longestName = 255 - len("-99999.checked.jpeg")
	if over := len(filepath.Base(whole)) - longestName; over > 0 {
		whole = strings.ToValidUTF8(whole[:len(whole)-over], "")
		stem = whole
	}
	for try := 0; ; try++ {
		name := stem
		switch {
		case try == 1:
			name = whole
		case try > 1:
			name = fmt.Sprintf("%s-%d", stem, try)
		}
		path := name + cmp.Or(n.Mark, solvedMark) + extension
		if !n.taken[nameKey(path)] && (root == "" || ownerOf(in, root, content).claim(root, path)) {
			n.take(path)
			return path
		}
	}
}

// extensionsFor keeps a file's format where that can be written, and otherwise takes the nearest.
func extensionsFor(file *source.File) []string {
	switch file.Format {
	case source.PDF:
		return []string{".pdf"}
	case source.TIFF:
		return []string{".tif", ".tiff"}
	case source.JPEG, source.HEIC, source.AVIF:
		return []string{".jpg", ".jpeg"}
	}
	return []string{".png"}
}
