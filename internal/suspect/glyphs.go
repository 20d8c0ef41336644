package suspect

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlens/gridlens/puzzle"
)

// The odds of each kind of misreading, against that of taking a glyph for its look-alike. They only set an order.
const (
	alikeOdds   = 1.0
	nextOdds    = 0.5  // a number one more or less: a slip in setting or typing
	turnOdds    = 0.5  // an arrow, a colour or a sign taken for another
	digitOdds   = 0.25 // any other digit
	letterOdds  = 0.1  // any other letter
	lengthOdds  = 0.05 // a digit too many, or a 1 too few
	strayOdds   = 0.04 // a clue where there is none
	borderOdds  = 0.03 // a cell in the wrong region, or a border where there is none
	missingOdds = 0.01 // no clue where there is one
)

const (
	digits  = "0123456789"
	letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	arrows  = "^>v<"
)

// lookAlikes are the pairs of glyphs that a blur, a blot or a broken stroke turns into each other.
var lookAlikes = strings.Fields("06 08 09 14 17 27 35 38 39 49 56 58 68 69 89 " +
	"BD BE BR CG CO DO EF FP FT GO HM HN IJ IL IT KR KX MN MW NZ OQ PR SZ UV VW VY XY")

// reading is something else that a clue could be.
type reading struct {
	text string
	odds float64
}

func swapOdds(from, to rune) float64 {
	switch isDigit := strings.ContainsRune(digits, to); {
	case slices.Contains(lookAlikes, string([]rune{min(from, to), max(from, to)})):
		return alikeOdds
	case isDigit && (from-to == 1 || to-from == 1):
		return nextOdds
	case isDigit:
		return digitOdds
	case strings.ContainsRune(letters, to):
		return letterOdds
	}
	return turnOdds
}

// families are the sets of glyphs that can stand in each other's place: the last are colours, and poles or operations.
var families = []string{digits, letters, arrows, "o@", "+-*/"}

// swapped lists a text with one glyph replaced.
func swapped(text string) (all []reading) {
	runes := []rune(text)
	for i, from := range runes {
		for _, family := range families {
			// A slash inside a token parts two numbers.
			if !strings.ContainsRune(family, from) || from == '/' && i < len(runes)-1 {
				continue
			}
			for _, to := range family {
				if to != from {
					all = append(all, reading{string(runes[:i]) + string(to) + string(runes[i+1:]), swapOdds(from, to)})
				}
			}
		}
	}
	return all
}

var (
	number      = regexp.MustCompile(`\d+`)
	leadingZero = regexp.MustCompile(`(^|\D)0\d`)
)

// misreadings lists what a token could be that is one slip away. The genre's parser says which of them are clues at all.
func misreadings(token string) []reading {
	all := swapped(token)
	for _, span := range number.FindAllStringIndex(token, -1) {
		before, n, after := token[:span[0]], token[span[0]:span[1]], token[span[1]:]
		add := func(n string, odds float64) { all = append(all, reading{before + n + after, odds}) }
		if value, err := strconv.Atoi(n); err == nil {
			add(strconv.Itoa(value+1), nextOdds)
			add(strconv.Itoa(max(value-1, 0)), nextOdds)
		}
		add("1"+n, lengthOdds)
		add(n+"1", lengthOdds/2)
		add(n+"0", lengthOdds/2)
		for i := 0; i < len(n) && len(n) > 1; i++ {
			add(n[:i]+n[i+1:], lengthOdds)
			if i > 0 {
				add(n[:i]+","+n[i:], lengthOdds)
			}
		}
		if rest, listed := strings.CutPrefix(after, ","); listed {
			all = append(all, reading{before + n + rest, lengthOdds}, reading{before + rest, strayOdds})
		} else if start, listed := strings.CutSuffix(before, ","); listed {
			all = append(all, reading{start + after, strayOdds})
		}
	}
	if strings.Trim(token, arrows) == "" {
		for _, toggled := range arrows {
			kept := strings.Map(func(r rune) rune {
				if strings.ContainsRune(token, r) == (r == toggled) {
					return -1
				}
				return r
			}, arrows)
			all = append(all, reading{kept, letterOdds})
		}
	}
	return slices.DeleteFunc(append(all, reading{puzzle.Empty, strayOdds}), func(r reading) bool {
		return r.text == "" || leadingZero.MatchString(r.text)
	})
}
