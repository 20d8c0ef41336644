package genre

import (
	"regexp"
	"slices"
	"strings"
)

// Heading is what a line of text above a board says about it.
type Heading struct {
	Title    string   // the line, with its spacing tidied
	Genre    *Genre   // nil if the line names no genre of the table
	Variants []string // by name, sorted; whether the genre can take them is for Parse to say
	Optimize bool
	Unknown  string // the name of a puzzle that must not be solved as something else; Genre and Variants are then empty
}

const maxHeadingBytes = 200

var (
	objectiveLine = regexp.MustCompile(`(?i)^\W*(\w+)(?: rule| goal)?\s*(?:$|[:;–—-]|m(?:ax|in)imi[sz]e)`)
	sentenceEnd   = regexp.MustCompile(`^\D*\pL{3}\)?[.,;]$`)
)

// ReadHeading says what one short line of text names. It returns false for
// running prose, page furniture, a list of genres, and a line that names nothing.
func ReadHeading(line string) (Heading, bool) {
	title := strings.Join(strings.Fields(line), " ")
	if len(title) > maxHeadingBytes {
		return Heading{}, false
	}
	if m := objectiveLine.FindStringSubmatch(title); m != nil && slices.ContainsFunc(headingClauses(m[1]), headingClause.optimizes) {
		if !strings.ContainsAny(m[0], "–—-") || len(namingClauses(headingClauses(title))) == 0 {
			return Heading{Title: title, Optimize: true}, true
		}
	}
	clauses := headingClauses(title)
	naming := namingClauses(clauses)
	if len(naming) == 0 {
		return Heading{}, false
	}
	// A name may run in to its rules, after a colon or a dash. Any other prose only mentions it.
	if i := slices.IndexFunc(clauses, headingClause.isProse); i >= 0 {
		part := clauses[i].part
		if part <= clauses[naming[0]].part {
			return Heading{}, false
		}
		i = slices.IndexFunc(clauses, func(c headingClause) bool { return c.part == part })
		clauses = append(clauses[:i:i], runInTwists(clauses[i:]))
	} else if sentenceEnd.MatchString(title) {
		return Heading{}, false
	}
	h, ok := interpretHeading(clauses, naming[0])
	if !ok {
		return Heading{}, false
	}
	h.Title = title
	return h, true
}

// namingClauses returns the indexes of the clauses that name a puzzle or, if none does, of those that name a variant.
func namingClauses(clauses []headingClause) []int {
	for _, roles := range [][]termRole{{roleGenre, roleOtherGenre}, {roleVariant}} {
		var found []int
		for i, c := range clauses {
			if c.has(roles...) {
				found = append(found, i)
			}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// runInTwists keeps the names of variants from the rules that follow a run-in heading, as in "Sudoku: Diagonal rules apply".
func runInTwists(rules []headingClause) headingClause {
	var kept headingClause
	for _, c := range rules {
		for _, t := range c.terms {
			if (t.role == roleTwist || t.role == roleVariant) && t.capitalized() {
				kept.terms = append(kept.terms, t)
			}
		}
	}
	return kept
}

// interpretHeading reads clauses without prose, of which the one at index first is the first to name something.
func interpretHeading(clauses []headingClause, first int) (Heading, bool) {
	var h Heading
	var name []string // every word that tells which puzzle this is
	puzzle, unknown := "", false
	for i, c := range clauses {
		var words []string
		for _, t := range c.terms {
			switch t.role {
			case roleGenre, roleOtherGenre:
				if puzzle == "" {
					puzzle, h.Genre = t.name, t.genre
				} else if t.name != puzzle && i != first && !c.bracketed && !clauses[first].bracketed {
					return Heading{}, false // a list, or the headings of two columns
				}
				unknown = unknown || t.role == roleOtherGenre || t.name != puzzle
			case roleVariant:
				h.Variants = append(h.Variants, t.name)
			case roleOptimize:
				h.Optimize = true
				continue
			case roleTwist:
				unknown = true
			case roleIrregular:
				unknown = unknown || !slices.ContainsFunc(clauses, headingClause.namesSudoku)
			case roleUnknown, roleJoiner, roleProse:
				// Before the name stand the event and the puzzle's own title. After it may stand its author.
				if i != first && (i < first && !c.bracketed || c.isPerson()) {
					continue
				}
				unknown = true
			default:
				continue
			}
			words = append(words, t.text)
		}
		if text := strings.Join(words, " "); c.bracketed && text != "" && name != nil {
			name = append(name, "("+text+")")
		} else if text != "" {
			name = append(name, text)
		}
	}
	joined := strings.Join(name, " ")
	if unknown || fold(joined) == "thermometers" { // alone, that is a genre of its own
		return Heading{Unknown: joined}, true
	}
	// Booklets print "Regions" as a category too.
	h.Variants = slices.DeleteFunc(h.Variants, func(v string) bool { return v == "regions" && puzzle != "snake" })
	if len(h.Variants) == 0 {
		h.Variants = nil
	}
	slices.Sort(h.Variants)
	h.Variants = slices.Compact(h.Variants)
	return h, h.Genre != nil || h.Variants != nil
}
