// Package heading tells what the text above a board says of it: its genre, its variants, or that its rules are not known.
package heading

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
)

// Heading is what a line of text above a board says about it.
type Heading struct {
	Title    string       // the line, with its spacing tidied
	Genre    *genre.Genre // nil if the line names no genre of the table
	Variants []string     // by name, sorted; whether the genre can take them is for Parse to say
	Optimize bool
	Unknown  string // the name of a puzzle that must not be solved as something else; Genre and Variants are then empty
}

const maxBytes = 200

var (
	objectiveLine = regexp.MustCompile(`(?i)^\W*(\w+)(?: rule| goal)?\s*(?:$|[:;–—-]|m(?:ax|in)imi[sz]e)`)
	sentenceEnd   = regexp.MustCompile(`^\D*\pL{3}\)?[.,;]$`)
)

// ReadLine says what one short line of text names. It returns false for
// running prose, page furniture, a list of genres, and a line that names nothing.
func ReadLine(line string) (Heading, bool) {
	title := strings.Join(strings.Fields(line), " ")
	if len(title) > maxBytes {
		return Heading{}, false
	}
	if m := objectiveLine.FindStringSubmatch(title); m != nil && slices.ContainsFunc(clausesOf(m[1]), clause.optimizes) {
		if !strings.ContainsAny(m[0], "–—-") || len(namingClauses(clausesOf(title))) == 0 {
			return Heading{Title: title, Optimize: true}, true
		}
	}
	clauses := clausesOf(title)
	naming := namingClauses(clauses)
	if len(naming) == 0 {
		return Heading{}, false
	}
	// A name may run in to its rules, after a colon or a dash. Any other prose only mentions it.
	if i := slices.IndexFunc(clauses, clause.isProse); i >= 0 {
		part := clauses[i].part
		if part <= clauses[naming[0]].part {
			return Heading{}, false
		}
		i = slices.IndexFunc(clauses, func(c clause) bool { return c.part == part })
		clauses = append(clauses[:i:i], runInTwists(clauses[i:]))
	} else if sentenceEnd.MatchString(title) {
		return Heading{}, false
	}
	h, ok := interpret(clauses, naming[0])
	if !ok {
		return Heading{}, false
	}
	h.Title = title
	return h, true
}

// namingClauses returns the indexes of the clauses that name a puzzle or, if none does, of those that name a variant.
func namingClauses(clauses []clause) []int {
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
func runInTwists(rules []clause) clause {
	var kept clause
	for _, c := range rules {
		for _, t := range c.terms {
			if (t.role == roleTwist || t.role == roleVariant) && t.capitalized() {
				kept.terms = append(kept.terms, t)
			}
		}
	}
	return kept
}
