package batch

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/link"
)

// maxStreamBytes bounds what is copied from standard input or a pipe.
const maxStreamBytes = 512 << 20

// solvedMark is in the name of every output that gridlens names, which keeps them from being taken as inputs.
const solvedMark = ".solved"

// CheckedMark takes its place in the outputs of a check.
const CheckedMark = ".checked"

var supportedExtensions = strings.Fields(".avif .bmp .gif .heic .heif .hif .jpeg .jpg .json .jsonl .ndjson .pdf .png .tif .tiff .webp")

// Input is one file to solve.
type Input struct {
	Name string // as the user knows it
	Path string

	mirror   string // its path under the output folder
	folder   string // the name of the folder that it was found in, if it was not named itself
	optional bool   // it is skipped unless its content is of a known format
	err      error
}

// Set is what a command line names.
type Set struct {
	Inputs  []Input
	Skipped int // earlier outputs and hidden files in the folders
	Folders int // how many of the names were folders

	firstFolder Input
	spooled     []string
}

// List expands folders, in the order of their files' names. "-" stands for stdin, and a link for its puzzle.
// It does not enter the folders in avoid. A name that cannot be read is an Input too, which Run reports in its turn.
func List(names []string, stdin io.Reader, avoid ...string) *Set {
	set := new(Set)
	var avoided []os.FileInfo
	for _, path := range avoid {
		if info, err := os.Stat(path); err == nil {
			avoided = append(avoided, info)
		}
	}
	for _, name := range names {
		in := Input{Name: name, Path: name, mirror: filepath.Base(name)}
		info, err := os.Stat(name)
		switch {
		case name == "-":
			in.mirror = "stdin"
			in.Path, in.err = set.spool(stdin)
		case err != nil && link.IsURL(name):
			in.mirror = "link"
			in.Path, in.err = set.spool(strings.NewReader(name))
		case err != nil: // opening it says why
		case info.IsDir():
			if set.Folders++; set.Folders == 1 {
				set.firstFolder = in
			}
			in.mirror, in.folder = "", filepath.Base(resolve(name))
			if len(names) > 1 {
				in.mirror = in.folder
			}
			before := len(set.Inputs)
			if set.walk(in, append(avoided, info)); len(set.Inputs) > before {
				continue
			}
			in.err = errNothingInFolder
		case !info.Mode().IsRegular() || strings.HasPrefix(name, "/dev/"): // a worker could not open it again
			var stream *os.File
			if stream, in.err = os.Open(name); in.err == nil {
				in.Path, in.err = set.spool(stream)
				stream.Close()
			}
		}
		set.Inputs = append(set.Inputs, in)
	}
	return set
}

// walk adds a folder's files. It follows links, but not into the folders in seen, which hold its own.
func (s *Set) walk(dir Input, seen []os.FileInfo) {
	entries, err := os.ReadDir(dir.Path)
	if err != nil {
		dir.err = err
		s.Inputs = append(s.Inputs, dir)
	}
	for _, entry := range entries {
		name := entry.Name()
		path := strings.TrimSuffix(dir.Path, "/") + "/" + name
		extension := filepath.Ext(name)
		in := Input{Name: path, Path: path, mirror: filepath.Join(dir.mirror, name), folder: dir.folder}
		in.optional = !slices.Contains(supportedExtensions, strings.ToLower(extension))
		info, err := os.Stat(path)
		switch {
		case strings.HasPrefix(name, stateFolder) || reportNames.MatchString(name):
		case name[0] == '.' || slices.ContainsFunc([]string{solvedMark, CheckedMark, GradedMark}, func(mark string) bool {
			return extension == mark || strings.HasSuffix(name, mark+extension)
		}):
			s.Skipped++
		case err == nil && info.IsDir():
			if !slices.ContainsFunc(seen, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
				s.walk(in, append(seen, info))
			}
		case err == nil && !info.Mode().IsRegular():
			s.Skipped++
		default:
			s.Inputs = append(s.Inputs, in)
		}
	}
}

// spool copies a stream to a temporary file.
func (s *Set) spool(stream io.Reader) (string, error) {
	out, err := os.CreateTemp("", "gridlens-input-")
	if err != nil {
		return "", err
	}
	defer out.Close()
	s.spooled = append(s.spooled, out.Name())
	n, err := io.Copy(out, io.LimitReader(stream, maxStreamBytes+1))
	if n > maxStreamBytes {
		err = fmt.Errorf("it is larger than the limit of %d MiB for a stream; save it as a file", maxStreamBytes>>20)
	}
	return out.Name(), err
}

// Close removes the copies of streams.
func (s *Set) Close() {
	for _, path := range s.spooled {
		os.Remove(path)
	}
}

// Named returns the inputs that were not found in a folder.
func (s *Set) Named() []Input {
	return slices.DeleteFunc(slices.Clone(s.Inputs), func(in Input) bool { return in.folder != "" || in.err != nil })
}

// SamePath reports whether writing to one path would overwrite the other, whether or not it exists yet.
func SamePath(a, b string) bool { return a != "" && b != "" && nameKey(a) == nameKey(b) }

// nameKey ignores letter case, as some file systems do.
func nameKey(path string) string { return strings.ToLower(resolve(path)) }

// Holds reports whether writing to a path would overwrite an input.
func (s *Set) Holds(path string) bool {
	target, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(s.Inputs, func(in Input) bool {
		info, err := os.Stat(in.Path)
		return err == nil && os.SameFile(info, target)
	})
}

// resolve returns the one name of a file, which need not exist yet, however it is reached.
func resolve(path string) string {
	path, _ = filepath.Abs(path)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if dir := filepath.Dir(path); dir != path {
		return filepath.Join(resolve(dir), filepath.Base(path))
	}
	return path
}
