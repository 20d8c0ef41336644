package rules

// descriptions are what the rules of a genre always speak of, however they are worded. The genres that are
// missing are seldom printed without their names.
var descriptions = map[string]pattern{
	"akari":        all(`bulb|lamp|ampoule|bombilla|lights\b`, `illumin|lit\b|lights? (?:up|its)|beleucht|eclair|ilumin|verlicht`),
	"balance-loop": all(`<loop>`, `<white>`, `<black>`, `equal|same length`, `length`),
	"battleships":  all(`ships?\b|fleet|schiff|flott|navire|bateau|barco|flota|navi\b|schepen|vloot`),
	"binairo":      all(`0s?\b|zero|null|ceros|zeri`, `1s?\b|ones\b|eins|uns\b|unos?\b|enen`, `<row>`, `three|two|drei|zwei|trois|deux|tres|dos|tre\b|due|drie|twee`),
	"calcudoku":    all(`<row>`, `operat|operaz|operac|rechen|bewerking|multipl`),
	"castle-wall":  all(`<loop>`, `inside`, `outside`, `direction|arrow`),
	"cave":         all(`<see>`, `<connected>|<loop>`, `edge of the|outside|border of the|rand\b|cave`),
	"choco-banana": all(`<shade>`, `rectang`, `not (?:be )?rectang|non-rectang`),
	"country-road": all(`<loop>`, `<region>|countr`, `once`, `unused|unvisited|not (?:used|visited)`),
	"doppelblock":  all(`<row>`, `<sum>`, `between|zwischen|entre|tra\b|tussen`, `<shade>|<black>`),
	"easy-as-abc":  all(`<letter>`, `<row>`, `first|erste|premier|primer|prima|eerste|nearest|closest`),
	"fillomino":    all(`<divide>`, `same (?:size|area|number)|equal (?:size|area)|gleicher? gross|meme taille|mismo tamano|stessa (?:area|dimens)|even groot`),
	"five-cells":   all(`<divide>`, `five|5\b|pentomino`, `edges|sides|borders`, `<clue>|<digit>`),
	"futoshiki":    all(`<row>`, `<column>`, `inequal|greater|less than|ungleich|grosser|inegal|desigual|disuguagl|groter`),
	"geradeweg":    all(`<loop>`, `straight`, `length`, `<clue>|<digit>`),
	"hashi":        all(`bridge|brucke|ponts?\b|puente|ponti\b|brug|(?:one or two|up to two|at most two) lines`),
	"heyawake":     all(`<shade>`, `<region>`, `<connected>`, `(?:two|three|2|3)(?: or more| different| consecutive)? (?:<region>|borders|bold|thick)`),
	"hidato":       all(`<consecutive>`, `path|chain|weg|kette|chemin|camino|percorso|pad\b`, `diagona`),
	"hitori":       all(`<shade>`, `<row>`, `repeat|more than once|duplicate|twice|doppelt|mehrfach|repet|ripet|dubbel`, `<connected>`),
	"icebarn":      all(`ice\b|icy|eis`, `path|line|weg`),
	"kakuro":       all(`<sum>`, `1 ?(?:-|to|bis|a|al|tot|t/m|through) ?9`, `across|horizont|waagerecht|orizzont|runs?\b`),
	"kurodoko":     all(`<shade>`, `<see>`, `<adjacent>`, `<connected>`),
	"kurotto":      all(`<shade>`, `<circle>`, `blocks|groups`, `<adjacent>`),
	"lits":         all(`tetromino`, `<region>`),
	"magnets":      all(`magnet|aimant|iman|plus(?:es)? and (?:a )?minus`),
	"masyu":        all(`<loop>`, `<white>`, `<black>`, `turn|abbieg|biegt|tourn|gir[ao]|curva|bocht`, `straight|gerade|droit|rect[ao]|dritt|recht`),
	"minesweeper":  all(`<mine>`, `<digit>|<clue>`),
	"nonogram":     all(`<row>`, `order|reihenfolge|ordre|orden|ordine|volgorde`, `<shade>|<black>|picture`, `runs|blocks|blocke|blocs|bloques|blocchi|blokken|groups`),
	"norinori":     all(`<shade>`, `domino`, `<region>`),
	"nurikabe":     all(`island|insel|iles?\b|isla|isol[ae]\b|eiland`, `<shade>|sea\b|wall|water|meer|mer\b|mare?\b|zee`),
	"pentominous":  all(`<divide>`, `same shape|identical`, `five|pentomino`),
	"pentopia":     all(`pentomino`, `arrow`),
	"shikaku":      all(`<divide>`, `rectang|rechteck|rettangol|rechthoek`),
	"simple-loop":  all(`<loop>`, `(?:all|every|each) (?:the |of the )?(?:white|empty|unshaded)`),
	"skyscrapers":  all(`skyscraper|building|hochh[a]us|gebaude|hauser|gratte|immeuble|rascacielo|edifici|grattaciel|palazz|wolkenkra|gebouw`),
	"slitherlink":  all(`<loop>`, `sides|edges|segments|seiten|kanten|cotes|lados|lati\b|zijden`, `<digit>|<clue>`, `surround|around|dots|sides|seiten|kanten|cotes|lados|lati\b|zijden`),
	"snake":        all(`snake|schlange|serpent|serpiente|slang`),
	"square-jam":   all(`<divide>`, `square <region>|into squares`, `four`),
	"star-battle":  all(`<star>`, `<row>`),
	"sudoku":       all(`<row>`, `<column>`, `\d ?(?:x|by) ?\d|box|blocks?\b|bloc|bloque|carre|riquadr|blok|<region>`, `1 ?(?:-|to|bis|a|al|tot|t/m|thru|through|tot en met) ?(?:[4-9]|n\b)`),
	"suguru":       all(`<digit>`, `<region>|block|cage`, `1 ?(?:-|to|bis|a|al|tot) ?[n5]\b`, `<adjacent>`, `diagona`),
	"tapa":         all(`<shade>`, `length|lange|longueur|longitud|lunghezz|lengte`, `around|surround|neighbo|umlieg|nachbar|autour|alrededor|intorno|rondom`),
	"tents":        all(`tents?\b|zelt|tentes?\b|tienda|tend[ae]\b|tentje|tenten`, `tree|baum|arbre|arbol|alber|boom|bomen`),
	"yajilin":      all(`<loop>`, `<shade>`, `arrow|pfeil|fleche|flecha|frecc|pijl`),
	"yin-yang":     all(`<white>`, `<black>`, `<circle>|stone`, `2 ?x ?2`),
}

// variantRules are what one sentence says when it adds a variant that no mark on the board shows.
var variantRules = map[string]pattern{
	"anti-king":       all(`king'?s?'? move|konigs?zug|deplacement d[ue] roi|movimiento de rey|mossa di re|koningszet|anti-?king|(?:same|equal|identical) <digit>[^.]*(?:touch|adjacent)[^.]*diagonally`, `<not>|anti`),
	"anti-knight":     all(`knight|springer|rosselsprung|cavalier|caballo|cavallo|paardensprong`, `<not>|anti`),
	"diagonal":        all(`(?:main|long|both|two|marked|grey|gray) (?:main |long )?diagonals|(?:each|either) (?:main|long) diagonal|hauptdiagonal|beiden diagonalen|(?:deux|grandes) diagonales|(?:dos|ambas) diagonales|diagonales principales|(?:due|entrambe le) diagonali|diagonali principali|beide diagonalen`),
	"non-consecutive": all(`<adjacent>`, `(?:not|never|no|non|nicht|keine|pas|niet|geen)\b(?: \S+){0,5}[ -]<consecutive>`),
	"world-tour":      all(`visit (?:all|every)`, `white|not ice`, `path`),
}

// markedPairs is what tells a rule on the pairs that have a mark from one on all neighbours.
var markedPairs = all(`dot|bar\b|mark|circle|punkt|point|punt|stip`)
