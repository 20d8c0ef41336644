package heading

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlens/gridlens/internal/genre"
)

// clause is a part of a line between brackets, numbers or punctuation.
type clause struct {
	terms     []term
	bracketed bool
	part      int // how many colons and dashes stand before it
}

// term is a known name or phrase, or else one word.
type term struct {
	text string // as printed
	termMeaning
}

var (
	// noise matches copyright notices, addresses, sizes and the placeholder for points.
	noise         = regexp.MustCompile(`(?i)(?:©|\(c\) ?\d{4}|copyright).*|\(\d+ ?p[^\s()]{2,7}(?:\)|$)|\S*(?:www\.|://|\.(?:com|org|net|co\.uk)\b)\S*|\d+ ?(?:[x×]|by) ?\d+|\bx+ (?:points|pts)`)
	tokenPattern  = regexp.MustCompile(`[\pL\pN][\pL\pN'’]*|[(\[{)\]}:;,|•·–—]|\s-+\s|--+`)
	bracketedPair = regexp.MustCompile(`\(\pL+: ?\pL+\)`)
	labelWord     = regexp.MustCompile(`^(?:\d+(?:st|nd|rd|th|pts?|p|[a-c])?|[A-Z]{1,2}\d+)$`)
	gluedNumber   = regexp.MustCompile(`^\d*(\D.*\D)\d*$`)
)

// clausesOf cuts a line into clauses, leaving out credits, categories and the names of events.
func clausesOf(line string) []clause {
	line = bracketedPair.ReplaceAllStringFunc(line, func(pair string) string {
		if joined := strings.Replace(pair, ":", "", 1); matchTerm(joined).score > 0 { // OCR has taken a hyphen for a colon.
			return joined
		}
		return pair
	})
	line = noise.ReplaceAllString(norm.NFKC.String(strings.ReplaceAll(line, "™", "")), " 0 ")
	var clauses []clause
	var words [][]int
	depth, part := 0, 0
	flush := func() {
		c := clause{terms: termsOf(line, words), bracketed: depth > 0, part: part}
		words = nil
		if i := slices.IndexFunc(c.terms, func(t term) bool { return t.role == roleCredit }); i >= 0 {
			c.terms = c.terms[:i]
		}
		if c.has(roleEvent) {
			return
		}
		if len(c.terms) > 0 && genre.Fold(c.terms[0].text) == "the" {
			c.terms = c.terms[1:]
		}
		if len(c.terms) > 0 && !c.isCategory(clauses) {
			clauses = append(clauses, c)
		}
	}
	for _, span := range tokenPattern.FindAllStringIndex(line, -1) {
		token := strings.TrimSpace(line[span[0]:span[1]])
		first, _ := utf8.DecodeRuneInString(token)
		switch {
		case strings.ContainsRune(":–—-", first):
			if len(words) == 1 && termsOf(line, words)[0].role == roleCredit {
				continue // "Author:" goes with the name after it
			}
			flush()
			part++
		case strings.ContainsRune("([{", first):
			flush()
			depth++
		case strings.ContainsRune(")]}", first):
			flush()
			depth = max(depth-1, 0)
		case genre.Fold(token) == "" || labelWord.MatchString(token):
			flush()
		default:
			words = append(words, span)
		}
	}
	flush()
	return clauses
}

// termsOf groups words, given as spans of the line, into the longest phrases known.
func termsOf(line string, words [][]int) []term {
	var terms []term
	for len(words) > 0 {
		text := func(count int) string { return line[words[0][0]:words[count-1][1]] }
		best, count := termMatch{}, 1
		for n := 1; n <= len(words) && len(genre.Fold(text(n))) <= longestTerm; n++ {
			if m := matchTerm(text(n)); m.score > best.score {
				best, count = m, n
			}
		}
		if bare := gluedNumber.FindStringSubmatch(text(1)); best.score == 0 && bare != nil {
			best = matchTerm(bare[1])
		}
		label := len(words) == 1 && text(1) == "A" // not the article
		if label || best.score == 0 && namesNothing(text(1)) {
			best.role = roleHarmless
		}
		terms = append(terms, term{text(count), best.termMeaning})
		words = words[count:]
	}
	// One X beside Sudoku stands for its diagonals. More stand for points that are yet to be set.
	isX := func(t term) bool { return t.text == "X" }
	if i := slices.IndexFunc(terms, isX); i >= 0 && !slices.ContainsFunc(terms[i+1:], isX) &&
		slices.ContainsFunc(terms[max(i-1, 0):min(i+2, len(terms))], func(t term) bool { return t.name == "sudoku" }) {
		terms[i].termMeaning = termMeaning{role: roleVariant, name: "diagonal"}
	}
	return terms
}

// namesNothing reports an initial, a scrap from OCR, a Roman numeral, a possessive, or a translation in another script.
func namesNothing(word string) bool {
	lower := strings.ToLower(word)
	return utf8.RuneCountInString(word) <= 2 || strings.Trim(word, "IVX") == "" ||
		strings.HasSuffix(lower, "'s") || strings.HasSuffix(lower, "’s") ||
		!strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
}

func (t term) capitalized() bool {
	first, _ := utf8.DecodeRuneInString(t.text)
	return !unicode.IsLower(first)
}

func (c clause) has(roles ...termRole) bool {
	return slices.ContainsFunc(c.terms, func(t term) bool { return slices.Contains(roles, t.role) })
}

func (c clause) optimizes() bool { return c.has(roleOptimize) }

// isCategory reports a bracket that files the puzzle named before it under a theme, and changes no rule.
func (c clause) isCategory(before []clause) bool {
	if !c.bracketed || len(namingClauses(before)) == 0 {
		return false
	}
	var text string
	for _, t := range c.terms {
		text += t.text
	}
	return slices.ContainsFunc(categories, func(category string) bool { return skeleton(category) == skeleton(text) })
}

// isProse tells a sentence from a title, which has few small words and no verbs.
func (c clause) isProse() bool {
	names := c.has(roleGenre, roleOtherGenre, roleVariant)
	if c.bracketed && !names {
		return false
	}
	var strange, small, twists, joiners int
	for _, t := range c.terms {
		switch {
		case t.role == roleProse:
			return true
		case t.role == roleJoiner:
			joiners++
		case t.role == roleTwist:
			twists++
		case t.role == roleUnknown && t.capitalized():
			strange++
		case t.role == roleUnknown:
			small++
		}
	}
	smallName := slices.ContainsFunc(c.terms, func(t term) bool {
		return !t.capitalized() && (t.role == roleGenre || t.role == roleOtherGenre || t.role == roleVariant)
	})
	last := c.terms[len(c.terms)-1]
	return last.role == roleJoiner && !last.capitalized() || strange > 4 || small > 1 || small == 1 && joiners > 0 || smallName && small+joiners > 0 ||
		names && joiners > 0 && strange+twists == 0
}

// isPerson reports what looks like an author's name. In brackets, where variants stand, it takes an initial to tell.
func (c clause) isPerson() bool {
	var words, initials int
	for _, t := range c.terms {
		switch {
		case utf8.RuneCountInString(t.text) == 1 && t.capitalized():
			initials++
		case t.role == roleUnknown && t.capitalized():
			words++
		case t.role != roleHarmless:
			return false
		}
	}
	return words <= 3 && (initials > 0 || words >= 2 && !c.bracketed)
}
