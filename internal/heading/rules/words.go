package rules

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// notions are the things that rules speak of, as the starts of folded words in English, German, French, Spanish, Italian and Dutch.
var notions = map[string]string{
	"adjacent":    `adjac|adyac|adiac|neighbo|touch|share an edge|next to|benachbart|nachbar|beruhr|voisin|vecin|contigu|vicin|aangrenz|naast`,
	"black":       `black|schwarz|noir|negr|ner[oiae]\b|zwart`,
	"cell":        `cell|squares?\b|feld|kastchen|cases?\b|casill|celda|casell|vak(?:je|ken|\b)`,
	"circle":      `circle|pearl|kreis|cercle|circulo|cerchi|cirkel`,
	"clue":        `clue|hint|hinweis|indice|pista|indizi|aanwijz`,
	"column":      `column|spalte|colonn|kolom`,
	"connected":   `connect|contiguous|zusammenhang|verbund|conne[cxs]|conect|verbonden|aaneen`,
	"consecutive": `consecuti|aufeinander|opeenvolg|differ by (?:exactly )?(?:1|one)\b`,
	"digit":       `digit|number|ziffer|zahl|chiffre|nombre|numer|cifr|cijfer|getal`,
	"divide":      `divid|dissect|partition|split|zerleg|teile|unterteil|divis|partag|decoup|suddivid|verdeel`,
	"grid":        `grid|diagram|board|gitter|grille|cuadricula|tablero|griglia|schema|raster|rooster`,
	"letter":      `letter|buchstab|lettre|letra`,
	"loop":        `loop|circuit|rundweg|schleife|boucle|bucle|lazo|anello|percorso chiuso|lus\b|rondweg`,
	"not":         `no\b|not\b|never|cannot|can't|nicht|kein|nie\b|ne\b|pas\b|jamais|nunca|ningun|non\b|mai\b|niet|geen|nooit|differ|verschieden|unterschiedlich|distint|divers|verschillend`,
	"region":      `regio|rooms?\b|areas?\b|gebiet|bereich|zon[ae]|gebied`,
	"row":         `rows?\b|zeile|reihe|ligne|rangee|filas?\b|riga\b|righe|rij\b|rijen`,
	"see":         `see\b|seen|visib|sichtbar|sehen|vedere|zichtba|zien`,
	"shade":       `shad(?:e|ing)|blacken|colou?r|paint|fill in some|schwarze?n? sie|schwarze einige|geschwarzt|farbe|noirci|sombre|ennegr|anneri|oscur|kleur|zwart`,
	"star":        `stars?\b|sterne?n?\b|etoile|estrella|stell[ae]\b|ster(?:ren)?\b`,
	"mine":        `mines?\b|minen\b|minas?\b|mijn(?:en)?\b|bomb`,
	"sum":         `sums?\b|add(?:s|ing)? up|summe|somme|suma|somma|som\b`,
	"white":       `white|weiss|blanc|bianc|wit(?:te)?\b`,
}

var notionName = regexp.MustCompile(`<(\w+)>`)

// pattern is a test of folded text: all of its parts must start a word there. A part may name <notions>.
type pattern func() []*regexp.Regexp

func all(parts ...string) pattern {
	return sync.OnceValue(func() (compiled []*regexp.Regexp) {
		for _, part := range parts {
			part = notionName.ReplaceAllStringFunc(part, func(name string) string { return "(?:" + notions[strings.Trim(name, "<>")] + ")" })
			compiled = append(compiled, regexp.MustCompile(`\b(?:`+part+`)`))
		}
		return compiled
	})
}

func (p pattern) in(folded string) bool {
	return !slices.ContainsFunc(p(), func(part *regexp.Regexp) bool { return !part.MatchString(folded) })
}

var plainLetters = strings.NewReplacer("ß", "ss", "’", "'", "×", "x", "–", "-", "—", "-")

// fold puts text in lower case, without accents: an English OCR engine loses them anyway.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFKD.String(plainLetters.Replace(strings.ToLower(text))))
}

var (
	puzzleTalk = all(`<cell>`, `<grid>`, `<row>`, `<column>`, `<region>`, `<loop>`, `<digit>`, `<clue>`, `<shade>`, `<mine>`, `<star>`, `<circle>`,
		`<letter>`, `path|rules|regel|regle|regla|regol`, `puzzle|ratsel|puzzel|sudoku`, `place|draw|fill|apply|answer`)
	sentencePattern = regexp.MustCompile(`(?s)\S.*?(?:[.!?][)"”]?(?:\s|$)|$)`)
)

// Likeness counts the things of puzzles that some text speaks of. Rules have two or more, and other prose seldom has.
func Likeness(text string) (count int) {
	folded := fold(text)
	for _, thing := range puzzleTalk() {
		if thing.MatchString(folded) {
			count++
		}
	}
	return count
}

var (
	stopWords = strings.Fields(`a an the and or of in on to for from with at as by is are be it its that this these each every all any some one
		must may can cannot not no so if there their they you your also addition additionally additional extra rule rules number total cell cells
		possible many much few large small maximize minimize maximise minimise optimization optimisation optimizer`)
	synonyms    = map[string]string{"3s": "three", "3": "three", "length": "long", "square": "cell", "squares": "cell", "magnets": "plus"}
	wordPattern = regexp.MustCompile(`[a-z0-9]+`)
	ending      = regexp.MustCompile(`(?:ing|e?d|e?s|e|ly)$`)
)

// stems returns the starts of the English words that carry a text's meaning.
func stems(folded string) (starts []string) {
	for _, word := range wordPattern.FindAllString(folded, -1) {
		if synonym, ok := synonyms[word]; ok {
			word = synonym
		}
		if !slices.Contains(stopWords, word) {
			if len(word) > 4 {
				word = ending.ReplaceAllString(word, "")
			}
			starts = append(starts, word[:min(len(word), 6)])
		}
	}
	return starts
}
