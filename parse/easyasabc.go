package parse

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// EasyAsABC parses an Easy as ABC puzzle.
func EasyAsABC(spec puzzle.Spec) (*puzzle.EasyAsABC, error) {
	f := newFields(spec)
	f.square()
	letters := f.alphabet()
	expected := `"." or one of the letters ` + strings.Join(letters, "")
	convert := func(token string) (int, bool) {
		if i := slices.Index(letters, strings.ToUpper(token)); i >= 0 {
			return i + 1, true
		}
		return puzzle.NoClue, token == puzzle.Empty
	}
	return finish(f, &puzzle.EasyAsABC{Letters: letters, Givens: cellsOf(f, expected, convert), First: sidesOf(f, expected, convert)})
}

// alphabet reads the different letters that each row holds, in capitals.
func (f *fields) alphabet() []string {
	f.use("letters")
	letters := strings.Split(strings.ToUpper(f.spec.Letters), "")
	switch {
	case len(letters) == 0:
		f.fail("letters", `it is missing; list the letters of a row, such as "ABC"`)
	case len(letters) > f.cols:
		f.fail("letters", "there are %d, but a row has only %d cells", len(letters), f.cols)
		return nil
	}
	for i, letter := range letters {
		if !puzzle.IsLetter(letter) {
			f.fail("letters", `%q is neither a letter nor a digit; list them all, such as "ABC"`, letter)
		} else if slices.Contains(letters[:i], letter) {
			f.fail("letters", "%s is listed twice", letter)
		}
	}
	return letters
}
