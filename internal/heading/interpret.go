package heading

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
)

// interpret reads clauses without prose, of which the one at index first is the first to name something.
func interpret(clauses []clause, first int) (Heading, bool) {
	name := nameIn(clauses, first)
	var terms []term
	for _, c := range name {
		terms = append(terms, c.terms...)
	}
	var subject term // the puzzle that is named first
	if i := slices.IndexFunc(terms, term.namesPuzzle); i >= 0 {
		subject = terms[i]
	}
	if listsAnother(clauses, first, subject) {
		return Heading{}, false
	}
	strange := slices.ContainsFunc(terms, func(t term) bool { return t.changesRulesOf(subject) })
	if text := spell(name); strange || genre.Fold(text) == "thermometers" { // alone, that is a genre of its own
		return Heading{Unknown: text}, true
	}
	h := Heading{Genre: subject.genre, Variants: variantsIn(terms, subject), Optimize: slices.ContainsFunc(clauses, clause.optimizes)}
	return h, h.Genre != nil || h.Variants != nil
}

// nameIn keeps of each clause the terms that tell which puzzle this is.
func nameIn(clauses []clause, first int) []clause {
	name := slices.Clone(clauses)
	for i, c := range clauses {
		// Before the name stand the event and the puzzle's own title. After it may stand its author.
		aside := i != first && (i < first && !c.bracketed || c.isPerson())
		name[i].terms = slices.DeleteFunc(slices.Clone(c.terms), func(t term) bool {
			switch t.role {
			case roleGenre, roleOtherGenre, roleVariant, roleTwist, roleIrregular:
				return false
			case roleUnknown, roleJoiner, roleProse:
				return aside
			}
			return true
		})
	}
	return name
}

// listsAnother reports a second puzzle in a clause of its own, as in a list or the headings of two columns.
func listsAnother(clauses []clause, first int, subject term) bool {
	another := func(t term) bool { return t.namesPuzzle() && t.name != subject.name }
	for i, c := range clauses {
		if i != first && !c.bracketed && !clauses[first].bracketed && slices.ContainsFunc(c.terms, another) {
			return true
		}
	}
	return false
}

func (t term) namesPuzzle() bool { return t.role == roleGenre || t.role == roleOtherGenre }

// changesRulesOf reports a part of a name that makes the subject a puzzle whose rules are not known.
func (t term) changesRulesOf(subject term) bool {
	switch t.role {
	case roleGenre:
		return t.name != subject.name
	case roleIrregular:
		return subject.name != "sudoku"
	}
	return t.role != roleVariant
}

// spell writes a name as it was printed.
func spell(name []clause) string {
	var parts []string
	for _, c := range name {
		var words []string
		for _, t := range c.terms {
			words = append(words, t.text)
		}
		if text := strings.Join(words, " "); c.bracketed && text != "" && parts != nil {
			parts = append(parts, "("+text+")")
		} else if text != "" {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, " ")
}

func variantsIn(terms []term, subject term) []string {
	var names []string
	for _, t := range terms {
		// Booklets print "Regions" as a category too.
		if t.role == roleVariant && (t.name != "regions" || subject.name == "snake") {
			names = append(names, t.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
