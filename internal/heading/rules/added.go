package rules

import (
	"slices"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
)

// twist is something that only the rules of a variant speak of, unless the genre's own do.
type twist struct {
	pattern
	digitsOnly bool     // other genres use these words in other senses
	knownIn    []string // the genres and variants that may speak of it in words that their own rules lack
}

var twists = []twist{
	{pattern: all(`knight|springer|rosselsprung|cavalier|caballo|cavallo|paardensprong`)},
	{pattern: all(`king'?s?'? move|konigs?zug`), knownIn: []string{"anti-king", "hidato", "suguru", "minesweeper", "star-battle"}},
	{pattern: all(`queen|bishop|rook\b`)},
	{pattern: all(`prime <digit>|(?:is|are|be|a) primes?\b|primzahl|nombres? premiers?|numeros? primos?|numeri primi|priem|fibonacci|magic square|divisible|multiple of`)},
	{pattern: all(`torus|toroid|wraps? around|cylind`), knownIn: []string{"drive-thru"}},
	{pattern: all(`<clue>|<digit>`, `false|liar|lying|lies\.|off by one|incorrect|gelogen|falsch|faux|fausse|fals[oaie]|onjuist`), knownIn: []string{"liar-loop"}},
	{pattern: all(`cipher|encod|encrypt|verschlusselt|(?:letters?|symbols?) (?:stands? for|represents?) (?:a |the same |different )*<digit>`)},
	{pattern: all(`symmetr|simmetr|simetr|symetr`, `<region>|<loop>|<shade>|must`)},
	{pattern: all(`hexagon|sechseck|sandwich|whisper|renban`)},
	{pattern: all(`thermo|termometr`), knownIn: []string{"thermo"}},
	{pattern: all(`palindrom`), knownIn: []string{"palindrome"}},
	{pattern: all(`(?:odd|even) (?:<digit>|values?)|(?:is|are|be) (?:odd|even)\b|parity|ungerade|impair|impar(?:es)?\b|dispari|oneven`), knownIn: []string{"even-odd"}},
	{pattern: all(`products?\b|multipl[yi]|produkt|produit|producto|prodotto`), knownIn: []string{"calcudoku", "kropki", "kropki-pairs"}},
	{pattern: all(`<sum>`), digitsOnly: true, knownIn: []string{"calcudoku", "killer", "arrow", "xv", "x-sums"}},
	{pattern: all(`<consecutive>|differ(?:ence)? (?:by|of)`), digitsOnly: true, knownIn: []string{"calcudoku", "non-consecutive", "consecutive", "consecutive-pairs", "kropki", "kropki-pairs"}},
	{pattern: all(`diagona`), digitsOnly: true, knownIn: []string{"diagonal", "anti-king", "anti-knight", "arrow", "thermo", "palindrome"}},
}

// latinSquares are the genres whose rules are about nothing but digits or letters in rows and columns.
var latinSquares = []string{"sudoku", "skyscrapers", "futoshiki", "calcudoku", "easy-as-abc"}

var (
	addition = all(`in addition|additional(?:ly| rule| constraint)|(?:extra|special) (?:rule|constraint)|twist|zusatz|de plus\b|en outre|regle supplementaire|` +
		`ademas|regla adicional|inoltre|regola aggiuntiva|bovendien|daarnaast|extra regel`)
	demand = all(`must|cannot|can't|may\b|never|no two|exactly|always|shall|contains?\b|indicates?\b|muss|darf|durfen|doi(?:t|vent)|peu(?:t|vent)|debe|puede|` +
		`dev(?:e|ono)|puo|possono|moet|mag\b|mogen`)
	onMarks = all(`<cell>|<digit>|<row>|<column>|<region>|<loop>|<star>|<letter>|<shade>|<mine>|\ds?\b|<grid>|<clue>|corner|line|path`)
	// Advice and remarks on scoring are not rules, whatever words they use.
	remark = all(`guess|points|pencil|answer key|scor(?:e|ing)|unique|one solution|logic|may find|for convenience|example|if (?:indicated|marked|shown)|need not|not necessar`)
	lowest = all(`minimi|as (?:few|small|short|little)|fewest|smallest|shortest`)
	utmost = all(`maximi|as (?:many|much|large|long)`)
)

// Added returns the first sentence that sets a rule which the genre and its variants lack, if there is one.
func (r Rules) Added(g *genre.Genre, variants []string) string {
	own := g.Rules
	for _, name := range variants {
		v, _ := genre.FindVariant(name)
		own += " " + v.Title + " " + v.Rules
	}
	own = fold(own)
	known := append([]string{g.Name}, variants...)
	beyond := false // the usual rules have been referred to, so that what follows is more
	for _, s := range r.sentences {
		stated := s.variants()
		switch {
		case s.setsGoal():
			if !s.isGoalOf(g) {
				return s.text
			}
		case slices.ContainsFunc(stated, func(v string) bool { return slices.Contains(variants, v) }):
		case variantLabel.in(s.label) && s.named == nil && !plainVariant.in(s.folded):
			return s.text
		case remark.in(s.folded):
		case onMarks.in(s.folded) && slices.ContainsFunc(twists, func(t twist) bool { return t.in(s.folded) && !t.in(own) && t.changes(known) }):
			return s.text
		case s.named != nil && !exception.in(s.folded):
		case !onMarks.in(s.folded), s.explains(variants), s.named == nil && s.restates(g, own):
		case addition.in(s.folded), s.named != nil, beyond && demand.in(s.folded) && !s.translates(own):
			return s.text
		}
		beyond = beyond || s.named != nil
	}
	return ""
}

var (
	plainVariant = all(`none|classic|standard|basic|normal`)
	exception    = all(`except|but\b|however|with the (?:additional|extra)|aber|ausser|sauf|mais\b|excepto|pero|tranne|maar|behalve`)
)

// variantMarks are the words for the marks of the variants that have any.
var variantMarks = map[string]pattern{
	"arrow":             all(`arrow|pfeil|fleche|flecha|frecc|pijl|<circle>`),
	"black-ice":         all(`ice\b`),
	"clone":             all(`clon|klon|cage|same shape`),
	"consecutive":       markedPairs,
	"consecutive-pairs": markedPairs,
	"drive-thru":        all(`portal|marker|edge`),
	"even-odd":          all(`odd|even|gerade|pair|par\b|pari|oneven`),
	"extra-regions":     all(`<region>|cage`),
	"first-seen":        all(`first|nearest`),
	"inequality":        all(`sign|inequal|greater|smaller|zeichen|segn|teken`),
	"killer":            all(`cage|dotted|dashed|kafig|jaula|gabbi|kooi|<sum>`),
	"kropki":            markedPairs,
	"kropki-pairs":      markedPairs,
	"palindrome":        all(`palindrom|both (?:directions|ends|ways)`),
	"quadruples":        all(`<circle>|intersection|four cells`),
	"regions":           all(`<region>`),
	"thermo":            all(`thermo|termometr|bulb`),
	"tight-fit":         all(`slash|split|halves|two (?:<digit>|<letter>)`),
	"x-sums":            all(`x\b`),
	"xv":                all(`[xv]\b`),
}

// explains reports whether a sentence is about the marks of some of a board's variants.
func (s sentence) explains(variants []string) bool {
	return slices.ContainsFunc(variants, func(name string) bool { return variantMarks[name] != nil && variantMarks[name].in(s.folded) })
}

// translates reports whether a sentence is in another language, and speaks of several things, all of which some English rules speak of.
func (s sentence) translates(own string) bool {
	shared := 0
	for _, notion := range everyNotion() {
		if notion.MatchString(s.folded) {
			if shared++; !notion.MatchString(own) {
				return false
			}
		}
	}
	return shared > 1 && !english.in(s.folded)
}

var (
	english     = all(`(?:the|must|each|every|cannot|two)\b`)
	everyNotion = all(`<adjacent>`, `<cell>|<grid>|<digit>`, `<circle>`, `<column>`, `<connected>`, `<letter>`, `<loop>`, `<region>|box|blo[ckq]`, `<row>`, `<shade>`, `<sum>`)
)

func (t twist) changes(known []string) bool {
	return (!t.digitsOnly || slices.Contains(latinSquares, known[0])) && !slices.ContainsFunc(known, func(name string) bool { return slices.Contains(t.knownIn, name) })
}

// commonWords say nothing of which rule is meant.
const commonWords = `contain hold exactly once grid place put write fill given indicate represent corresponding appear empty bold outlined marked
	single closed orthogonally horizontally vertically adjacent itself other another such into`

// restates reports whether a sentence is the genre's description, or has hardly a word that its rules lack.
func (s sentence) restates(g *genre.Genre, own string) bool {
	if description, ok := descriptions[g.Name]; ok && len(description()) > 2 && description.in(s.folded) {
		return true
	}
	words, familiar := stems(s.folded), stems(own+" "+commonWords)
	strange := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(familiar, word) })
	if addition.in(s.folded) { // It says itself that it is news.
		return 8*len(strange) <= len(words)
	}
	return 4*len(strange) <= len(words)
}

// isGoalOf reports whether a sentence could be the genre's optimizer: it goes the same way, and speaks of the same thing.
func (s sentence) isGoalOf(g *genre.Genre) bool {
	own := fold(g.Optimizer)
	if !lowest.in(s.folded) && !utmost.in(s.folded) {
		return own != ""
	}
	_, goal, _ := strings.Cut(s.folded, s.label)
	return lowest.in(goal) == lowest.in(own) && slices.ContainsFunc(stems(goal), func(word string) bool { return slices.Contains(stems(own), word) })
}
