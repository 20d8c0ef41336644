package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

const (
	base36  = "0123456789abcdefghijklmnopqrstuvwxyz"
	unknown = "?"
)

// Cipher converts between one clue's token and its code in a link.
type Cipher struct {
	gap   byte // the letter for one empty place; each later letter stands for one more
	read  func(*reader) string
	write func(token string) string // "" if the token has no code
}

// packing puts each values, each of which is below values, in one digit of a base.
type packing struct{ each, values, base int }

var (
	bits  = packing{5, 2, 32}
	trits = packing{3, 3, 27}
)

// numberForms lists how a number is written, from the least that takes each form.
var numberForms = []struct {
	prefix              string
	digits, least, skew int
}{{"$", 5, 77776, 77776}, {"*", 4, 12240, 12240}, {"@", 3, 8192, 8192}, {"%", 3, 8192, 8192}, {"=", 3, 4096, 4096}, {"+", 3, 256, 0}, {"-", 2, 16, 0}, {"", 1, 0, 0}}

// readNumber returns a number, or puzzle.Unknown for a question mark.
func readNumber(r *reader) int {
	if !r.skip(".") {
		for _, form := range numberForms {
			if r.skip(form.prefix) {
				return form.skew + r.digits(form.digits, 16)
			}
		}
	}
	return puzzle.Unknown
}

func numberCode(n int) string {
	if n == puzzle.Unknown {
		return "."
	}
	for _, form := range numberForms {
		if n >= form.least {
			return fmt.Sprintf("%s%0*x", form.prefix, form.digits, n-form.skew)
		}
	}
	return ""
}

// numberOf returns a token's number, puzzle.Unknown for "?", and puzzle.NoClue for anything else.
func numberOf(token string) int {
	if n, err := strconv.ParseUint(token, 10, 18); err == nil {
		return int(n)
	}
	if token == unknown {
		return puzzle.Unknown
	}
	return puzzle.NoClue
}

func numberToken(n int) string {
	if n == puzzle.Unknown {
		return unknown
	}
	return strconv.Itoa(n)
}

// Numbers are hexadecimal, with a prefix that gives their length.
var Numbers = Cipher{
	'g',
	func(r *reader) string { return numberToken(readNumber(r)) },
	func(token string) string { return numberCode(numberOf(token)) },
}

// numbered is a cipher for tokens that stand for the numbers from 0. An "" among them is a
// number without a token. With question set, "?" stands for itself.
func numbered(gap byte, question bool, tokens ...string) Cipher {
	return Cipher{
		gap,
		func(r *reader) string {
			n := readNumber(r)
			switch {
			case n == puzzle.Unknown && question:
				return unknown
			case n >= 0 && n < len(tokens) && tokens[n] != "":
				return tokens[n]
			}
			r.decline("a kind of clue that is not known (%s)", numberToken(n))
			return puzzle.Empty
		},
		func(token string) string {
			if token == unknown && question {
				return "."
			}
			return numberCode(slices.Index(tokens, token))
		},
	}
}

// Clues that are numbered from a list.
var (
	ShipClues        = numbered('g', true, "~", "^", "v", "<", ">", "#", "@")
	FiveCellsClues   = numbered('a', true, "0", "1", "2", "3", "4", "", "", puzzle.OffBoard)
	PentominoLetters = numbered('g', true, strings.Split(puzzle.PentominoLetters+puzzle.OffBoard, "")...)
	ScrabbleLetters  = numbered('g', false, append([]string{""}, strings.Split(strings.ToUpper(base36[10:]), "")...)...)
)

// GeradewegClues are numbers, with the question mark for an empty circle.
var GeradewegClues = Cipher{
	'g',
	func(r *reader) string { return strings.Replace(Numbers.read(r), unknown, "o", 1) },
	func(token string) string {
		if token == "o" {
			return "."
		}
		return Numbers.write(token)
	},
}

// BalanceClues are twice the circle's number, if it has one, plus 1 for black.
var BalanceClues = Cipher{
	'g',
	func(r *reader) string {
		n := readNumber(r)
		if n < 0 {
			r.decline("a circle without a colour")
			return puzzle.Empty
		}
		colour := "o@"[n%2 : n%2+1]
		if n < 2 {
			return colour
		}
		return colour + strconv.Itoa(n/2)
	},
	func(token string) string {
		colour, n := strings.IndexByte("o@", token[0]), numberOf(token[1:])
		switch {
		case colour >= 0 && (len(token) == 1 || n == puzzle.Unknown):
			return numberCode(colour)
		case colour >= 0 && n > 0:
			return numberCode(2*n + colour)
		}
		return ""
	},
}

// linkArrows is puzz.link's order of the directions.
const linkArrows = "^v<>"

// PentopiaClues have one bit an arrow.
var PentopiaClues = Cipher{
	'g',
	func(r *reader) string {
		set, token := readNumber(r), ""
		if set > 15 {
			r.fail("%d is no set of arrows", set)
		}
		if set <= 0 || set > 15 {
			return unknown
		}
		for _, d := range puzzle.Directions() {
			if set>>strings.Index(linkArrows, d.Symbol())&1 == 1 {
				token += d.Symbol()
			}
		}
		return token
	},
	func(token string) string {
		if token == unknown {
			return "."
		}
		set := 0
		for _, arrow := range token {
			i := strings.IndexRune(linkArrows, arrow)
			if i < 0 {
				return ""
			}
			set |= 1 << i
		}
		return numberCode(set)
	},
}

// readPointer reads a direction from 1, or 0 for none, and a number. It returns "" if both are blank.
// A number of two digits adds 5 to the direction, and one of three comes after a minus sign.
func readPointer(r *reader) string {
	var direction, n int
	if r.skip("-") {
		direction, n = r.digits(1, 5), r.digits(3, 16)
	} else if direction = r.digits(1, 10); direction >= 5 {
		direction, n = direction-5, r.digits(2, 16)
	} else if r.skip(".") {
		return "" // An arrow without a number says nothing.
	} else {
		n = r.digits(1, 16)
	}
	if direction == 0 {
		r.decline("a number without an arrow")
		return ""
	}
	return strconv.Itoa(n) + linkArrows[direction-1:direction]
}

func pointerCode(token string) string {
	if token == "" || token == unknown {
		return "0."
	}
	direction, n := strings.IndexByte(linkArrows, token[len(token)-1])+1, numberOf(token[:len(token)-1])
	switch {
	case direction == 0 || n == puzzle.NoClue || n > 0xfff:
		return ""
	case n == puzzle.Unknown:
		return fmt.Sprintf("%d.", direction)
	case n > 0xff:
		return fmt.Sprintf("-%d%x", direction, n)
	case n > 0xf:
		direction += 5
	}
	return fmt.Sprintf("%d%x", direction, n)
}

func orBlocked(token string) string {
	if token == "" {
		return puzzle.Shaded
	}
	return token
}

// YajilinClues are numbers with an arrow, or blocked cells without one.
var YajilinClues = Cipher{
	'a',
	func(r *reader) string {
		if r.skip("+") {
			return puzzle.Shaded
		}
		return orBlocked(readPointer(r))
	},
	func(token string) string { return pointerCode(strings.TrimPrefix(token, puzzle.Shaded)) },
}

// CastleClues start with the colour: grey, white or black.
var CastleClues = Cipher{
	'a',
	func(r *reader) string {
		colour := []string{"", "o", "@"}[r.digits(1, 3)]
		return orBlocked(colour + readPointer(r))
	},
	func(token string) string {
		colour := strings.IndexByte("#o@", token[0])
		if colour >= 0 {
			token = token[1:]
		}
		if code := pointerCode(token); code != "" {
			return strconv.Itoa(max(colour, 0)) + code
		}
		return ""
	},
}

// tapaForms number the clues with two, three and four runs. Each run is one digit in a base, 0 for "?".
var tapaForms = []struct{ runs, base, first, end int }{{2, 6, 360, 396}, {3, 4, 396, 460}, {4, 2, 460, 476}}

// TapaClues pack up to four runs into one code.
var TapaClues = Cipher{'g', readTapa, tapaCode}

func readTapa(r *reader) string {
	switch {
	case r.skip("9"):
		return "1,1,1,1"
	case r.skip("."):
		return unknown
	case r.rest[0] < 'a':
		return strconv.Itoa(r.digits(1, 9))
	}
	code := r.digits(2, 36)
	for _, form := range tapaForms {
		if form.first <= code && code < form.end {
			runs := make([]string, form.runs)
			code -= form.first
			for i := range runs {
				runs[i], code = "?12345"[code%form.base:][:1], code/form.base
			}
			slices.Sort(runs) // The question mark sorts after the digits.
			return strings.Join(runs, ",")
		}
	}
	r.fail("%q is no Tapa clue", strconv.FormatInt(int64(code), 36))
	return puzzle.Empty
}

func tapaCode(token string) string {
	runs := strings.Split(token, ",")
	switch {
	case token == "1,1,1,1":
		return "9"
	case len(runs) == 1 && numberOf(token) <= 8:
		return Numbers.write(token)
	case len(runs) == 1 || len(runs) > 4:
		return ""
	}
	form, code := tapaForms[len(runs)-2], 0
	for _, run := range runs {
		digit := strings.Index("?12345"[:form.base], run)
		if digit < 0 || len(run) != 1 {
			return ""
		}
		code = code*form.base + digit
	}
	return strconv.FormatInt(int64(form.first+code), 36)
}
