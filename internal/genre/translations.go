package genre

// translations holds what genres and variants are called in German, French, Spanish, Italian and Dutch, where that is not their English name.
var translations = map[string][]string{
	"akari":       {"Beleuchtung", "Lampen", "Illumination", "Luces", "Lampadine", "Lampjes"},
	"battleships": {"Schiffe versenken", "Flottenrätsel", "Bataille navale", "Batalla naval", "Hundir la flota", "Battaglia navale", "Zeeslag", "Zeeslagje"},
	"binairo":     {"Binärrätsel", "Binero", "Binaire", "Binaire puzzel"},
	"calcudoku":   {"Rechendoku", "Rekendoku"},
	"cave":        {"Höhle", "Grotte", "Caverne", "Cueva", "Grotta", "Grot"},
	"criss-cross": {"Mots casés", "Crucintarsio", "Invulpuzzel"},
	"easy-as-abc": {"Buchstabensalat", "Facile comme ABC", "Fácil como ABC", "Facile come l'ABC", "Letterraam"},
	"futoshiki":   {"Ungleichungen", "Inégalités", "Desigualdades", "Disuguaglianze"},
	"hashi":       {"Brücken", "Brückenrätsel", "Ponts", "Puentes", "Ponti", "Bruggen", "Bruggen bouwen"},
	"kakuro":      {"Kreuzsummen", "Sommes croisées", "Sumas cruzadas", "Somme incrociate", "Kruissom"},
	"magnets":     {"Magnetplatten", "Aimants", "Imanes", "Magneti", "Magneten"},
	"mastermind":  {"Superhirn"},
	"minesweeper": {"Minensuche", "Minensucher", "Démineur", "Buscaminas", "Campo minato", "Prato fiorito", "Mijnenveger", "Mijnenjacht"},
	"nonogram":    {"Nonogramm", "Nonogramme", "Logimage", "Nonograma", "Nonogramma", "Crucipixel", "Japanse puzzel"},
	"shikaku":     {"Sikaku", "Rechtecke", "Rectángulos", "Rettangoli", "Rechthoeken"},
	"simple-loop": {"Einfacher Rundweg", "Boucle simple", "Bucle simple", "Percorso semplice"},
	"skyscrapers": {"Hochhäuser", "Gratte-ciel", "Gratte-ciels", "Rascacielos", "Edificios", "Grattacieli", "Wolkenkrabbers"},
	"slitherlink": {"Clôtures", "Cercas", "Recinto", "Kamertje verhuren"},
	"snake":       {"Serpent", "Serpiente", "Serpente", "Slang"},
	"star-battle": {"Sternenschlacht", "Bataille d'étoiles", "Batalla de estrellas", "Battaglia stellare", "Sterrenslag"},
	"tents":       {"Zeltlager", "Zelte und Bäume", "Tentes", "Tentes et arbres", "Tiendas y árboles", "Campamento", "Tende", "Campeggio", "Tentje-boompje"},

	"anti-king":       {"Anti-König", "Anti-roi", "Anti-rey", "Anti-re", "Anti-koning"},
	"anti-knight":     {"Anti-Springer", "Anti-cavalier", "Anti-caballo", "Anti-cavallo", "Anti-paard"},
	"arrow":           {"Pfeile", "Flèches", "Flechas", "Frecce", "Pijlen"},
	"consecutive":     {"Consécutif", "Consecutivo", "Opeenvolgend"},
	"diagonal":        {"Diagonale", "Diagonaal"},
	"even-odd":        {"Gerade/Ungerade", "Pair/Impair", "Par/Impar", "Pari/Dispari", "Even/Oneven"},
	"killer":          {"Asesino"},
	"non-consecutive": {"Non consécutif", "No consecutivo", "Non consecutivo", "Niet-opeenvolgend"},
	"thermo":          {"Thermomètre", "Termómetro", "Termometro"},
}

// Translations returns the names of a genre or a variant in other languages.
func Translations(name string) []string { return translations[name] }
