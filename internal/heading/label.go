package heading

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// label is a line that stands on its own, taken apart.
type label struct {
	name   string // what is left without points and author
	author string
	points float64
	scored bool // it has a place for points, even if they are yet to be set
	each   bool // they hold for every board below
}

const pointsWord = `(?:points?|pts?|punkte?|pkt|puntos?|punti|punto|punt(?:en)?)\b\.?`

var (
	pointsPattern = regexp.MustCompile(`(?i)[(\[]? ?(?:((?:\b(?:\d+(?:[.,]\d+)?|x+) ?[+/] ?)*\b(?:\d+(?:[.,]\d+)?|x+)) ?` + pointsWord + `|\b` + pointsWord + `: ?(\d+(?:[.,]\d+)?))( each)? ?[)\]]?`)
	// A name is a few words with capitals, and the small words that surnames have.
	creditPattern = regexp.MustCompile(`[(\[]?(?:\b(?i:(invented|erfunden|invent[ée]e?|inventado) )?(?:\b(?i:puzzle|created|designed|written|composed|set) )?` +
		`\b(?:[Bb]y|[Vv]on|[Pp]ar|[Pp]or|di|[Dd]oor):?|\b(?i:author|autor|autorin|autora|auteur|autore|autrice|setter) ?:) ` +
		`(\p{Lu}[\pL.'’-]*(?: (?:(?:van|de|der|den|von|la|del|di|and|&) )*\p{Lu}[\pL.'’-]*){0,4})[)\]]?`)
	numbered = regexp.MustCompile(`\d`)
	ordinal  = regexp.MustCompile(`^#?[\d-]+[.)]? *$`)
)

func labelOf(line string) label {
	var l label
	if m := pointsPattern.FindStringSubmatch(line); m != nil {
		l.points, _ = strconv.ParseFloat(strings.Replace(m[1]+m[2], ",", ".", 1), 64) // A list of points, for several puzzles, gives none.
		l.scored, l.each, line = true, m[3] != "", strings.Replace(line, m[0], " ", 1)
	}
	// "Paint by Numbers" has no author, and whoever invented a genre did not write this puzzle.
	if m := creditPattern.FindStringSubmatch(line); m != nil && m[1] == "" && isName(m[2]) {
		l.author, line = strings.TrimRight(m[2], "."), strings.Replace(line, m[0], " ", 1)
	}
	// Of parts that stand far apart, one is the name, and a number before it belongs to it.
	parts := slices.DeleteFunc(strings.Split(line, "\t"), func(part string) bool { return strings.TrimSpace(part) == "" })
	if i := max(slices.IndexFunc(parts, func(part string) bool { return label{name: part}.names() }), slices.IndexFunc(parts, isWordy)); i >= 0 && !isSentence(line) {
		if line = parts[i]; i == 1 && ordinal.MatchString(parts[0]) {
			line = parts[0] + " " + line
		}
	}
	l.name = strings.Trim(strings.Join(strings.Fields(line), " "), " ,;:|•·–—-")
	if strings.HasSuffix(line, ":") && !l.scored {
		l.name += ":"
	}
	return l
}

// names reports whether a label is surely a puzzle's: it names one, or gives its points.
func (l label) names() bool {
	_, names := ReadLine(l.name)
	return names || l.scored
}

// isName reports whether some words could be a person's name.
func isName(words string) bool {
	role := matchTerm(words).role
	return role != roleGenre && role != roleVariant && role != roleHarmless && !slices.Contains(categories, words)
}

// isWordy tells words from the scraps that OCR makes of clues, arrows and clutter.
func isWordy(line string) bool {
	var letters, others, run, longest int
	for _, r := range line {
		switch run++; {
		case unicode.IsLetter(r):
			letters, longest = letters+1, max(longest, run)
			continue
		case !unicode.IsDigit(r) && !unicode.IsSpace(r) && !strings.ContainsRune(`.,:()-–'’/#+`, r):
			others++
		}
		run = 0
	}
	return longest >= 3 && 4*others <= letters && len(slices.DeleteFunc(strings.Fields(line), isGate)) > 0
}

func isGate(word string) bool { return word == "IN" || word == "OUT" }

var (
	solutionWord = regexp.MustCompile(`(?i)^(?:\S+ ){0,3}\W*(?:solutions?|answers?|(?:auf)?l[öo]sung(?:en)?|soluci[óo]n(?:es)?|soluzion[ei]|oplossing(?:en)?|hints)\b(?: \S+){0,5}$`)
	bothWord     = regexp.MustCompile(`(?i)\b(?:answer (?:key|sheet)|on page|page \d|tomorrow|overleaf|and solution|with solution|example)`)
	subtitleKey  = regexp.MustCompile(`(?i)^(?:variante?|variation|difficulty|level|size|theme|niveau|nivel|livello|schwierigkeit)\b ?:`)
)

// showsAnswers reports whether a heading says that the boards below it are solved.
func (l label) showsAnswers() bool {
	return solutionWord.MatchString(l.name) && !bothWord.MatchString(l.name) && !strings.HasSuffix(l.name, ".")
}

// isMinor reports whether a label only adds to a title above it, as "Example" and "Very hard" do.
func (l label) isMinor() bool {
	if l.name == "" || subtitleKey.MatchString(l.name) || strings.HasPrefix(l.name, "(") {
		return true
	}
	return !l.scored && !numbered.MatchString(l.name) && !slices.ContainsFunc(clausesOf(l.name), func(c clause) bool {
		return slices.ContainsFunc(c.terms, func(t term) bool { return t.role != roleHarmless })
	})
}
