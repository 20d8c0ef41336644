// Package link reads and writes puzzles as links: puzz.link in both directions, and Penpa+ outward.
// It never touches the network.
package link

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// ErrUnsupported marks a well-formed link or puzzle with a genre, rule or clue that the other side does not have.
var ErrUnsupported = errors.New("unsupported")

// Decode returns the puzzle in a puzz.link URL. The error wraps ErrUnsupported
// if the link is sound but its genre or one of its rules is not known.
func Decode(url string, forms []Form) (puzzle.Spec, error) {
	query, ok := queryOf(url)
	switch {
	case !ok && strings.Contains(url, "/penpa-edit"):
		return puzzle.Spec{}, fmt.Errorf("%w: a Penpa+ link is read only if it holds a puzz.link URL; save the puzzle as a picture", ErrUnsupported)
	case !ok:
		return puzzle.Spec{}, fmt.Errorf("only links to %s can be read, and nothing is downloaded; save the puzzle as a picture", strings.Join(hosts, ", "))
	}
	// The puzzle is the one parameter without a name; the others choose a mode or track a click.
	parameters := strings.Split(query, "&")
	i := slices.IndexFunc(parameters, func(parameter string) bool {
		name, _, _ := strings.Cut(parameter, "/")
		return !strings.Contains(name, "=")
	})
	if i < 0 || !strings.Contains(parameters[i], "/") {
		return puzzle.Spec{}, errors.New("the link holds no puzzle")
	}
	// A site that adds its own parameter gives this one an empty value. No puzzle's code ends in "=".
	return decodeQuery(&reader{rest: strings.TrimSuffix(strings.TrimSuffix(parameters[i], "="), "/")}, forms)
}

// decodeQuery reads name/[v:variant/][flags/]columns/rows/body.
func decodeQuery(r *reader, forms []Form) (puzzle.Spec, error) {
	name := strings.TrimSuffix(strings.TrimSuffix(r.field(), "_edit"), "_play")
	i := slices.IndexFunc(forms, func(form Form) bool { return slices.Contains(form.Names, name) })
	switch {
	case strings.HasPrefix(name, "v:") || strings.HasPrefix(r.rest, "v:"):
		return puzzle.Spec{}, fmt.Errorf("%w: the link marks its puzzle as a variant, and does not hold the extra rules", ErrUnsupported)
	case strings.HasPrefix(name, "pzprv"):
		return puzzle.Spec{}, fmt.Errorf("%w: the link is a saved game; use File, Export URL in puzz.link to get the puzzle's own link", ErrUnsupported)
	case i < 0:
		return puzzle.Spec{}, fmt.Errorf("%w: puzz.link's genre %.40q is not known", ErrUnsupported, name)
	}
	form := forms[i]
	if r.rest != "" && r.rest[0] > '9' {
		if flags := r.field(); strings.Trim(flags, form.Looks) != "" {
			return puzzle.Spec{}, fmt.Errorf("%w: the link's option %.10q changes the rules of %s", ErrUnsupported, flags, form.Genre)
		}
	}
	r.spec.Genre = form.Genre
	r.cols, r.rows = r.count("width", 1, puzzle.MaxSide), r.count("height", 1, puzzle.MaxSide)
	if r.err == nil {
		r.spec.Grid = puzzle.FormatGrid(puzzle.NewGrid(r.rows, r.cols, puzzle.Empty))
		for _, s := range form.Sections {
			s.read(r)
		}
	}
	if r.rest != "" {
		r.fail("it goes on after the puzzle, with %.20q", r.rest)
	}
	if r.err != nil {
		return puzzle.Spec{}, r.err
	}
	return r.spec, nil
}

// Puzzlink returns the puzz.link URL of a puzzle, whose genre must be under its own name.
// The error wraps ErrUnsupported if puzz.link cannot express all of the puzzle.
func Puzzlink(spec puzzle.Spec, forms []Form) (string, error) {
	w := &writer{spec: spec}
	i := slices.IndexFunc(forms, func(form Form) bool { return form.Genre == spec.Genre })
	switch {
	case i < 0:
		w.refuse("the genre %.40q", spec.Genre)
	case len(spec.Variants) > 0:
		w.refuse("the variant %.40q", spec.Variants[0])
	case spec.Optimize:
		w.refuse("an optimizer rule")
	}
	if w.grid = w.split("grid", spec.Grid); w.err != nil {
		return "", w.err
	}
	for _, s := range forms[i].Sections {
		s.write(w)
	}
	w.refuseLeftovers()
	if w.err != nil {
		return "", w.err
	}
	url := "https://puzz.link/p?" + strings.Join([]string{
		forms[i].Names[0], strconv.Itoa(w.grid.Cols), strconv.Itoa(w.grid.Rows), w.body.String(),
	}, "/")
	// A full stop at the very end would be taken for punctuation.
	if strings.HasSuffix(url, ".") || strings.HasSuffix(url, "+") {
		url += "/"
	}
	return url, nil
}

// refuseLeftovers refuses whatever no section has taken, so that a new field can never be dropped in silence.
func (w *writer) refuseLeftovers() {
	for c, token := range w.grid.All() {
		if token != puzzle.Empty {
			w.refuse("%.20q at %v", token, c)
		}
	}
	var fields map[string]json.RawMessage
	data, err := json.Marshal(w.spec)
	if err == nil {
		err = json.Unmarshal(data, &fields)
	}
	if err != nil {
		w.fail("%v", err)
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if name != "genre" && name != "grid" {
			w.refuse("the field %q in %s", name, w.spec.Genre)
		}
	}
}
