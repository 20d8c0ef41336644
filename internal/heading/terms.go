package heading

// categories are the themes that booklets print in brackets after a name. "Regions" is one too, except after Snake.
var categories = termList(`Classics, Loops, Numbers, Evergreens, MII, Made in India, Word, Words, Object Placement,
	Number Placement, Placement, Shading, Snake, Casual, Region Division, Division, Dissection, Paths, Lines, Latin Squares`)

// otherGenreTerms are well-known puzzles that are not in the table. A name that joins the table takes precedence.
const otherGenreTerms = `ABC Path, Aho, Amibo, Anglers, Aqre, Aquapelago, Aquarium, Araf, Area Division, Arukone, Ayeheya,
	Barns, Binoxxo, Bosnian Road, Campixu, Canal View, Chained Block, Chocona, Circles and Squares, Clouds, Codeword, Codewords,
	Cojun, Compass, Coral, Creek, Cross the Streams, Crossword, Cryptic, Curve Data, Detour, Dominion, Domino, Dominoes, Dominos,
	Dominosa, Doors, Dosun-Fuwari, Dotchi Loop, Double Back, Double Choco, Fillmat, Fill-a-Pix, Firefly, Four Cells, Four Winds,
	Galaxies, Gaps, Gappy, Gokigen, Goishi, Greco-Latin, Guide Arrow, Gyokuseki, Haisu, Hakoiri, Hakyuu, Hamle, Hanare, Hebi,
	Herugolf, Heteromino, Hexiom, Heyablock, Heyawacky, Hotaru Beam, Hundred, Ice Walk, Icelom, Inshi no Heya, Japanese Sums,
	Jumble, Juosan, Kaero, Kakurasu, Kazunori, Kin-Kon-Kan, Koburin, Kojun, Kurochute, Kuroclone, Lakes, Laser, Letter Scramble,
	Lighthouses, Lohkous, Look-Air, Loop Special, Magic Snail, Magic Square, Magic Summer, Makaro, Mathrax, Meandering Numbers,
	Mid-Loop, Milk Tea, Mirrors, Mochikoro, Mochinyoro, Moon or Sun, Mosaic, Myopia, Nagare, Nagenawa, Nawabari, Neighbours,
	Neighbors, No Four in a Row, Nondango, Numberlink, Numbrix, Nuribou, Nurimaze, Nurimisaki, Nuri-Uzu, Onsen, Ovotovata,
	Paint Area, Pencils, Pentomino, Pentominoes, Pentominos, Persistence of Memory, Pills, Pipelink, Pipes, Putteria,
	Railroad Tracks, Rail Pool, Rassi Silai, Reflect Link, Regional Yajilin, Renban, Renzoku, Ring-Ring, Ripple Effect, Round Trip,
	Sashigane, Sashikazune, Satogaeri, Scramble, Shakashaka, Shimaguni, Shingoki, Shirokuro, Signpost, Slalom, Slant, Slash Pack,
	Snake Egg, Snake Pit, Snakes and Ladders, Spiral Galaxies, Spokes, Statue Park, Stitches, Stostone, Str8ts, Sujiko, Sukaku,
	Sukazu, Suko, Sukoro, Sukrokuro, Suraromu, Symmetry Area, Tapa-Like Loop, Tasquare, Tatami, Tatamibari, Tateyoko, Tentai Show,
	Tetrominoes, Tetrominous, Tilepaint, Toichika, Train Tracks, Tren, Tripod, Trinudo, Usowan, Wagiri, Walls, Windoku,
	Wittgenstein Briquet, Word Search, Word Find, Wordoku, Yajisan-Kazusan, Yajitatami, Yosenabe, Zigzag`

var termLists = []struct {
	role  termRole
	terms string
}{
	{roleOptimize, `Optimization, Optimisation, Optimizer, Optimiser, Optimizers, Optimize, Optimise`},
	{roleCredit, `by, invented by, created by, designed by, written by, composed by, set by, edited by, author, authors, setter, theme,
		von, par, por, di, door, Autor, Autorin, Autora, Auteur, Autore, Autrice`},
	{roleIrregular, `Irregular, Jigsaw, Squiggly, Geometric, Nonomino, Irregular Regions`},
	{roleTwist, `3D, All Odd, All Even, Anti, Argyle, Asterisk, Average, Battenburg, Between, Borders, Builder, Center Dot, Chaos,
		Cipher, Ciphered, Coded, Crypto, Cube, Cylindrical, Deficit, Difference, Disjoint, Double, Encrypted, Equal, Extra, False,
		Fortress, Frame, Full, Girandola, Haido, Hex, Hexa, Hexagonal, Hungarian, Hybrid, Hyper, Instructionless, Inverse, Inverted,
		King's, Knapp Daneben, Knight, Knight's, Liar, Like, Linked, Little Killer, Loop, Mixed, Multi, Multiple, Myopic, No Touch,
		Nontouching, Off by One, Offset, Outside, Overlapping, Parks, Product, Products, Reverse, Samurai, Sandwich, Sequence, Sheep,
		Sum, Sums, Surplus, Symmetry, Toroidal, Torus, Transparent, Triangular, Triple, Twin, Twins, Untouchable, Whispers, Wolves,
		Wrapping, X`},
	{roleEvent, `Championship, Championships, Contest, Competition, Tournament, Olympiad, Grand Prix, GP, Cup, League, Open, Qualifier,
		Federation, Association, Society, Club, Magazine, Booklet, Mahabharat, Ramayan, Press, Publishing, Inc, Ltd`},
	{roleHarmless, `Puzzle, Puzzles, Problem, Problems, Grid, Grids, Game, Task, Question, Exercise, Challenge, Challenges, Example,
		Examples, Sample, Practice, Warm-up, Bonus, Final, Finals, Playoff, Tiebreaker, Solution, Solutions, Answer, Answers, Hints, Rules,
		Rules of, Rules for, Instructions, Introduction, Variant, Variation, Logic, Number, Num, No, Nr, Round, Part, Section, Set, Page,
		Volume, Vol, Book, Issue, Edition, Level, Difficulty, Rating, Size, Time, Points, Point, Pts, Points each, Pts each, Marks, Punkte,
		Minutes, Mins, Min, Seconds, Star, Stars, Digits, continued, cont, a.k.a., also known as, also called,
		Classic, Classics, Classical, Standard, Regular, Normal, Plain, Basic, Original, Traditional, Vanilla,
		Very, Easy, Easier, Easiest, Simple, Gentle, Mild, Light, Quick, Starter, Beginner, Beginners, Novice, Junior, Kids, for Kids, for Beginners,
		for Experts, Medium, Moderate, Intermediate, Hard, Harder, Hardest, Difficult, Tough, Tricky, Challenging, Advanced, Expert,
		Master, Extreme, Evil, Fiendish, Diabolical, Insane, Deadly, Super, Ultra, Extra Hard, Extra Large, Bronze, Silver, Gold,
		Tiny, Mini, Small, Smaller, Midi, Big, Large, Larger, Huge, Giant, Jumbo, Mega, Monster, Maxi,
		Daily, Weekly, Monthly, Weekend, Morning, Evening, Today, Yesterday, of the Day, of the Week, of the Month, Free, Printable, New, Prize,
		Times, Post, News, Herald, Tribune, Gazette, Journal, Mail, Guardian, Telegraph, Metro,
		One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Eleven, Twelve,
		Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, Mon, Tue, Wed, Thu, Fri, Sat, Sun,
		January, February, March, April, May, June, July, August, September, October, November, December,
		Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec,
		Facile, Moyen, Moyenne, Difficile, Diabolique, Niveau, Grille, Force, Classique, du Jour, Leicht, Mittel, Schwer, Schwierig, Sehr, Très, Muy, Rätsel,
		Explanation, Explication, Beispiel, Règles, Regeln,
		Fácil, Medio, Difícil, Nivel, Makkelijk, Moeilijk, Gemiddeld, Puzzel, Opgave, Voorbeeld, Oplossing, Regels, Punten, Klassiek,
		Aufgabe, Lösung, Klassisch, Exemple, Jeu, Problème, Ejemplo, Solución, Reglas, Puntos, Juego, Problema, Clásico,
		Esempio, Soluzione, Regole, Punti, Gioco, Schema, Livello, Classico, Variante`},
	{roleJoiner, `a, an, the, and, or, of, in, on, to, for, from, with, without, at, as`},
	{roleProse, `is, are, was, were, be, been, has, have, do, does, must, can, cannot, will, should, shall, not, this, that, these, those,
		each, every, it, its, you, your, we, our, they, their, there, if, when, where, which, how, so, such, than, then, but, except,
		apply, applies, draw, shade, fill, write, enter, solve, see, use, contains, follows`},
}
