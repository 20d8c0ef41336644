package batch

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/puzzlefile"
	"github.com/gridlens/gridlens/puzzle"
)

// Edits are records that a person has corrected, each for a board of some input. The zero value holds none.
type Edits struct {
	byInput map[string][]puzzle.Record
	faults  []Result // on those that are malformed, or for no input
}

// ReadEdits reads files of corrected records, and finds the input of each. Of two for one board, the later counts.
// The files themselves leave the set, if they lie in one of its folders.
func (s *Set) ReadEdits(paths []string) (Edits, error) {
	s.LeaveOut(paths)
	edits := Edits{byInput: map[string][]puzzle.Record{}}
	for _, path := range paths {
		records, err := ReadFile(path, puzzlefile.ReadPlaced)
		if err == nil && len(records) == 0 {
			err = errNoEdit
		}
		if err != nil {
			return edits, fmt.Errorf("--with %s: %w", path, err)
		}
		refuse := func(message string) { edits.faults = append(edits.faults, fault(path, 0, message)) }
		inputOf := s.inputFinder("a correction", refuse)
		for _, record := range records {
			if record.Puzzle == nil {
				refuse(record.Message)
			} else if name := inputOf(record.Source); name != "" {
				edits.byInput[name] = append(edits.byInput[name], record)
			}
		}
	}
	return edits, nil
}

// LeaveOut takes some files out of the set, if they were only found in one of its folders.
func (s *Set) LeaveOut(paths []string) {
	gone := map[string]bool{}
	for _, path := range paths {
		gone[resolve(path)] = true
	}
	s.Inputs = slices.DeleteFunc(s.Inputs, func(in Input) bool { return len(gone) > 0 && in.folder != "" && gone[resolve(in.Path)] })
}

// ReadFile reads a file that a flag names. Its error leaves the naming to the caller.
func ReadFile[T any](path string, read func(io.Reader) (T, error)) (content T, err error) {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		content, err = read(file)
	}
	return content, withoutPath(err, path)
}

// inputFinder returns inputOf for the sources of many things of one kind. It refuses each unknown source once, and gives "" for it.
func (s *Set) inputFinder(what string, refuse func(message string)) func(source string) string {
	places := make([]string, len(s.Inputs))
	for i, in := range s.Inputs {
		places[i] = resolve(in.Name)
	}
	known := map[string]string{}
	return func(source string) string {
		name, ok := known[source]
		if !ok {
			var err error
			if name, err = s.inputOf(source, places); err != nil {
				refuse(what + " " + err.Error())
			}
			known[source] = name
		}
		return name
	}
}

// inputOf returns the name of the input that a record's source stands for. Places are the inputs' resolved paths.
// A source that is not there any more may have moved with its folder, so the input whose path ends most like it is taken.
func (s *Set) inputOf(source string, places []string) (string, error) {
	if i := slices.IndexFunc(s.Inputs, func(in Input) bool { return in.Name == source }); i >= 0 {
		return source, nil
	}
	if source == "" || source == "-" {
		if len(s.Inputs) != 1 {
			return "", fmt.Errorf(`names no file in "source", and there are %d inputs`, len(s.Inputs))
		}
		return s.Inputs[0].Name, nil
	}
	if i := slices.Index(places, resolve(source)); i >= 0 {
		return s.Inputs[i].Name, nil
	}
	var closest []string
	if _, err := os.Stat(source); err != nil {
		most := 1
		for i, place := range places {
			n := sharedEnding(filepath.Clean(source), place)
			if n > most {
				most, closest = n, nil
			}
			if n == most {
				closest = append(closest, s.Inputs[i].Name)
			}
		}
	}
	switch len(closest) {
	case 0:
		return "", fmt.Errorf(`is for %.200s, which is not among the inputs; name that file too, or mend its "source"`, source)
	case 1:
		return closest[0], nil
	}
	return "", fmt.Errorf(`is for %.200s, which could be %s or %s; mend its "source"`, source, closest[0], closest[1])
}

// sharedEnding counts the names with which two paths end alike.
func sharedEnding(a, b string) (n int) {
	as, bs := strings.Split(a, "/"), strings.Split(b, "/")
	for n < min(len(as), len(bs)) && as[len(as)-1-n] == bs[len(bs)-1-n] {
		n++
	}
	return n
}

// shareEdits gives each of an input's pages its edits, and notes those that are for none. Pages is how many the input has.
func (j *job) shareEdits(pages int) {
	byPage := map[int][]puzzle.Record{}
	for _, edit := range j.Edits.byInput[j.input.Name] {
		switch {
		case pages == 0:
			j.unused = append(j.unused, fault(j.input.Name, 0, "a correction is for this file, which has no pages; edit the file itself"))
			return
		case edit.Page > pages:
			j.unused = append(j.unused, fault(j.input.Name, 0, fmt.Sprintf("a correction is for page %d, but the last page is %d", edit.Page, pages)))
		case edit.Page == 0 && pages > 1:
			j.unused = append(j.unused, fault(j.input.Name, 0, fmt.Sprintf(`a correction has no "page", and the file has %d`, pages)))
		default:
			edit.Source, edit.Page = "", max(edit.Page, 1)
			byPage[edit.Page] = append(byPage[edit.Page], edit)
		}
	}
	for i, p := range j.parts {
		if edits := byPage[p.page]; len(edits) > 0 {
			j.parts[i].edits, _ = json.Marshal(edits)
		}
	}
}

// fault is the result that stands for something that could not be used.
func fault(source string, page int, message string) Result {
	return Result{Result: gridlens.Result{Record: puzzle.Record{
		Format: puzzle.Format, Source: source, Page: page, Status: puzzle.StatusError, Message: message,
	}}}
}
