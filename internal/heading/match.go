package heading

import (
	"math/bits"
	"slices"
	"strings"
	"sync"

	"github.com/gridlens/gridlens/internal/genre"
)

// termRole is the part that a word or a phrase plays in a heading.
type termRole int

const (
	roleUnknown    termRole = iota
	roleGenre               // of the table
	roleVariant             // of the table
	roleOtherGenre          // a puzzle that is not in the table
	roleTwist               // a change of rules that is not in the table
	roleIrregular           // harmless for Sudoku, and a twist for the rest
	roleHarmless
	roleOptimize
	roleCredit // an author's name follows
	roleEvent  // part of the name of a contest or a publication
	roleJoiner // a small word that titles and sentences both use
	roleProse  // a word that only sentences use
)

type termMeaning struct {
	role  termRole
	name  string // of a genre or a variant
	genre *genre.Genre
}

// termMatch is a meaning and how well some text fits it: higher for a longer phrase and for fewer slips, and 0 for no fit.
type termMatch struct {
	termMeaning
	score int
}

const longestTerm = 32 // letters

type lexicon struct {
	meanings map[string]termMeaning // by skeleton
	terms    []lexiconTerm          // in order of precedence
}

type lexiconTerm struct {
	key     string
	letters uint64
}

// letterSet has a bit for each letter of a skeleton. One edit adds one bit at most and takes one away,
// which rules most terms out far sooner than an edit distance does.
func letterSet(key string) (set uint64) {
	for i := range len(key) {
		set |= 1 << (key[i] % 64)
	}
	return set
}

var vocabulary = sync.OnceValue(func() *lexicon {
	l := &lexicon{meanings: map[string]termMeaning{}}
	for _, g := range genre.All() {
		l.add(termMeaning{roleGenre, g.Name, g}, slices.Concat([]string{g.Name, g.Title}, g.Aliases, genre.Translations(g.Name))...)
	}
	for _, v := range genre.Variants() {
		// An alias that holds a genre's name would hide that genre.
		aliases := slices.DeleteFunc(slices.Clone(v.Aliases), func(alias string) bool { return strings.Contains(alias, "Sudoku") })
		l.add(termMeaning{role: roleVariant, name: v.Name}, slices.Concat(aliases, []string{v.Name, v.Title}, genre.Translations(v.Name))...)
	}
	for _, name := range append(genre.Declined(), termList(otherGenreTerms)...) {
		l.add(termMeaning{role: roleOtherGenre, name: name}, name)
	}
	for _, list := range termLists {
		l.add(termMeaning{role: list.role}, termList(list.terms)...)
	}
	for _, g := range genre.All() {
		l.add(termMeaning{roleGenre, g.Name, g}, g.Title+"s")
	}
	return l
})

func termList(terms string) []string {
	list := strings.Split(terms, ",")
	for i := range list {
		list[i] = strings.TrimSpace(list[i])
	}
	return list
}

// add gives a meaning to those of the terms that have none yet.
func (l *lexicon) add(meaning termMeaning, terms ...string) {
	for _, term := range terms {
		key := skeleton(term)
		if _, taken := l.meanings[key]; !taken && key != "" {
			l.meanings[key], l.terms = meaning, append(l.terms, lexiconTerm{key, letterSet(key)})
		}
	}
}

var lookAlikeLetters = strings.NewReplacer("l", "i", "1", "i", "0", "o", "5", "s", "rn", "m", "vv", "w")

// skeleton folds a name, and merges the characters that OCR cannot tell apart.
func skeleton(name string) string { return lookAlikeLetters.Replace(genre.Fold(name)) }

// matchTerm looks text up, allowing the more slips the longer the term.
func matchTerm(text string) termMatch {
	l, key := vocabulary(), skeleton(text)
	if meaning, ok := l.meanings[key]; ok {
		return termMatch{meaning, 2 * len(key)}
	}
	var best termMatch
	letters := letterSet(key)
	for _, t := range l.terms {
		term, allowed := t.key, slipAllowance(len(t.key))
		if allowed == 0 || max(len(key)-len(term), len(term)-len(key)) > min(allowed, 2) ||
			max(bits.OnesCount64(letters&^t.letters), bits.OnesCount64(t.letters&^letters)) > allowed {
			continue
		}
		if cost := slipCost(key, term); cost <= allowed && 2*len(term)-3*cost > best.score {
			best = termMatch{l.meanings[term], 2*len(term) - 3*cost}
		}
	}
	return best
}

// slipAllowance keeps short names exact, and lets middling ones differ only as OCR would have them:
// "Fenees" is Fences, but "Powers" is not Towers.
func slipAllowance(length int) int {
	switch {
	case length < 6:
		return 0
	case length < 8:
		return 1
	case length < 11:
		return 2
	}
	return 3
}

// slipCost is an edit distance in which the slips that OCR often makes cost 1, and other edits 2.
func slipCost(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range len(b) {
		row[j+1] = row[j] + dropCost(b[j])
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] += dropCost(a[i])
		for j := range len(b) {
			cost := min(diagonal+swapCost(a[i], b[j]), row[j+1]+dropCost(a[i]), row[j]+dropCost(b[j]))
			diagonal, row[j+1] = row[j+1], cost
		}
	}
	return row[len(b)]
}

func dropCost(letter byte) int {
	if letter == 'i' { // the thinnest, which stands for l too
		return 1
	}
	return 2
}

// letterShapes has a bit for each family of like shapes that a letter belongs to.
var letterShapes = func() (shapes [256]uint8) {
	for i, family := range []string{"aceou", "itjf", "unv", "hbk", "gqy", "vy", "b8"} {
		for _, letter := range family {
			shapes[letter] |= 1 << i
		}
	}
	return shapes
}()

func swapCost(a, b byte) int {
	switch {
	case a == b:
		return 0
	case letterShapes[a]&letterShapes[b] != 0:
		return 1
	}
	return 2
}
