// Package rules reads the prose that explains a puzzle, in English, German, French, Spanish, Italian or Dutch.
// It knows words, not grammar: enough to tell which genre is meant, and to notice a rule that is not that genre's.
package rules

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
)

// Rules is what a puzzle's rules say.
type Rules struct {
	Named     *genre.Genre   // as in "Sudoku rules apply"
	Described []*genre.Genre // whose rules they resemble
	Variants  []string
	Optimize  bool
	Stars     int
	Mines     int
	Letters   string

	sentences []sentence
}

type sentence struct {
	text, folded string
	label        string // the folded words before a colon at the start of its paragraph
	named        *genre.Genre
}

var (
	labelPattern = regexp.MustCompile(`^\W*([\pL][\pL /'-]{1,24}?)\s*:`)
	// asides are the labels of paragraphs that set no rule.
	asides     = all(`answer|example|solution|scoring|submi|tip\b|hint|losung|beispiel|exemple|ejemplo|esempio|voorbeeld|antwoord|reponse|respuesta|risposta`)
	goalLabel  = all(`optimi[sz]`)
	rulesWord  = regexp.MustCompile(`^(?:rules|regeln|regles|reglas|regole|regels)$`)
	nameWords  = regexp.MustCompile(`[a-z]+`)
	goalVerb   = all(`m(?:ax|in)imi[sz]e`)
	smallWords = strings.Fields("of for the du de des del della di van von classic classique classiques habituelles normales standard clasicas classiche")
)

// Read reads rules, which have a line for each paragraph.
func Read(text string) Rules {
	var r Rules
	var whole strings.Builder
	for paragraph := range strings.Lines(text) {
		var label string
		if m := labelPattern.FindStringSubmatch(paragraph); m != nil {
			label = fold(m[1])
		}
		if asides.in(label) {
			continue
		}
		for _, text := range sentencePattern.FindAllString(paragraph, -1) {
			s := sentence{text: strings.TrimSpace(text), folded: fold(text), label: label}
			if s.named = genreNamedIn(s.folded); r.Named == nil {
				r.Named = s.named
			}
			r.sentences, r.Variants, r.Optimize = append(r.sentences, s), append(r.Variants, s.variants()...), r.Optimize || s.setsGoal()
			whole.WriteString(s.folded + " ")
		}
	}
	slices.Sort(r.Variants)
	r.Variants = slices.Compact(r.Variants)
	for _, g := range genre.All() {
		if description, ok := descriptions[g.Name]; ok && description.in(whole.String()) {
			r.Described = append(r.Described, g)
		}
	}
	r.Stars, r.Mines, r.Letters = countOf(starCount, whole.String()), countOf(mineCount, whole.String()), lettersIn(text)
	return r
}

// Omit reports whether the rules lack the first thing that a genre's always speak of.
func (r Rules) Omit(g *genre.Genre) bool {
	description, ok := descriptions[g.Name]
	return ok && !slices.ContainsFunc(r.sentences, func(s sentence) bool { return description()[0].MatchString(s.folded) })
}

func (s sentence) setsGoal() bool { return goalLabel.in(s.label) || goalVerb.in(s.folded) }

// genreNamedIn finds a genre's name right before or after the word for rules.
func genreNamedIn(folded string) *genre.Genre {
	const longestName = 3 // words
	words := nameWords.FindAllString(strings.NewReplacer("regeln", " regeln", "regels", " regels").Replace(folded), -1)
	for i, word := range words {
		if !rulesWord.MatchString(word) {
			continue
		}
		after := words[i+1:]
		for len(after) > 0 && slices.Contains(smallWords, after[0]) {
			after = after[1:]
		}
		for n := longestName; n > 0; n-- {
			for _, name := range [][]string{words[max(i-n, 0):i], after[:min(n, len(after))]} {
				if g, err := genre.Find(strings.Join(name, " ")); err == nil {
					return g
				}
			}
		}
	}
	return nil
}

// variants returns those that a sentence names in its label, or states.
func (s sentence) variants() (names []string) {
	label := s.label
	if variantLabel.in(label) {
		_, label, _ = strings.Cut(s.folded, ":")
	}
	// Booklets label a paragraph on the regions of any genre so.
	if v, ok := genre.FindVariant(label); ok && v.Name != "regions" {
		names = append(names, v.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(variantRules)) {
		if variantRules[name].in(s.folded) && (name != "non-consecutive" || !markedPairs.in(s.folded)) {
			names = append(names, name)
		}
	}
	return names
}

var variantLabel = all(`variant|variation`)

var (
	numberWords = [...]string{
		1: "one|a single|ein|einen|une|una|un|een", 2: "two|zwei|deux|dos|due|twee", 3: "three|drei|trois|tres|tre|drie",
		4: "four|vier|quatre|cuatro|quattro", 5: "five|funf|cinq|cinco|cinque|vijf",
	}
	anyNumber = `(\d+|` + strings.Join(numberWords[1:], "|") + `)`
	// Rules go on to say that no two stars touch, so only a count that goes with a row counts.
	starCount = all(anyNumber+` <star>[^.]{0,24}\b<row>`, `<row>[^.]{0,70}?\b(?:contains?|has|have|holds?|genau|exactement|exactamente|esattamente|precies) (?:exactly )?`+anyNumber+` <star>`)
	mineCount = all(`(?:place|locate|find|are|hide|platziere\w*|finde\w*|placez|trouvez|coloca|encuentra|trova|colloca|plaats|vind)(?: sie| exactly| the| all| genau| les| las| le| de)* (\d+) <mine>`)
	// Letters are told from words by their case, so these take text as it is printed.
	letterRange = regexp.MustCompile(`\bA ?(?:-|–|to|through|bis|à|a|al|alla|a la|tot|tot en met|t/m) ?([B-H])\b`)
	letterList  = regexp.MustCompile(`\bA(?:(?:,|,? (?:and|und|et|y|e|en)) ?([B-H])\b){2,}`)
)

// countOf returns the number that any part of a pattern finds, if they all find the same.
func countOf(p pattern, folded string) (count int) {
	for _, part := range p() {
		for _, m := range part.FindAllStringSubmatch(folded, -1) {
			n, err := strconv.Atoi(m[1])
			if err != nil {
				n = slices.IndexFunc(numberWords[:], func(words string) bool { return slices.Contains(strings.Split(words, "|"), m[1]) })
			}
			if count != 0 && n != count {
				return 0
			}
			count = n
		}
	}
	return count
}

func lettersIn(text string) string {
	for _, form := range []*regexp.Regexp{letterList, letterRange} {
		if m := form.FindStringSubmatch(text); m != nil {
			return "ABCDEFGH"[:m[1][0]-'A'+1]
		}
	}
	return ""
}
