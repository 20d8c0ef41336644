package batch

import (
	"os"
	"path/filepath"
	"strings"
)

// owner says which input a file in an output folder was made from, so that a later run on other inputs leaves it alone.
// An input is known again by its place or, if it has moved, by its content.
type owner struct{ place, content string }

// ownerOf counts places from the output folder, with which an input may move.
func ownerOf(in Input, root, content string) owner {
	place := in.mirror // that of a stream, whose copy has a new path each time
	if in.Path == in.Name {
		place, _ = filepath.Rel(resolve(root), resolve(in.Path))
	}
	return owner{digest([]byte(place)), content}
}

// statePath is where the notes on a file in an output folder are kept.
func statePath(root, output string) string {
	mirror, _ := filepath.Rel(root, output)
	return filepath.Join(root, stateFolder, digest([]byte(mirror)))
}

const ownerExtension = ".owner"

// claim notes the owner of an output, unless that holds another input's answers.
// Like a journal, the note is not worth an error.
func (o owner) claim(root, output string) bool {
	path := statePath(root, output) + ownerExtension
	noted, _ := os.ReadFile(path)
	if place, content, ok := strings.Cut(string(noted), " "); ok && place != o.place && (content != o.content || content == "") {
		if _, err := os.Lstat(output); err == nil {
			return false
		}
	}
	if note := o.place + " " + o.content; note != string(noted) && os.MkdirAll(filepath.Dir(path), 0o777) == nil {
		_ = os.WriteFile(path, []byte(note), 0o666)
	}
	return true
}
