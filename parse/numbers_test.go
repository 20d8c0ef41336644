package parse_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/puzzle"
)

const sudokuTightFit = `"split": [[0,0],[1,2],[2,1],[3,3]], "variants": ["tight-fit"`

// malformedNumbers gives fields to lay over an empty board of 4 by 4, and part of the error that they cause.
var malformedNumbers = []struct{ genre, fields, want string }{
	{"sudoku", `"grid": [". . . .", ". 5 . .", ". . . .", ". . . ."]`, "grid, row 2, column 2: expected"},
	{"sudoku", `"grid": [". . . ."]`, "must be square"},
	{"sudoku", `"grid": [". . .", ". . .", ". . ."]`, "no usual boxes"},
	{"sudoku", `"regions": ["a a a b", "a a b b", "c c d d", "c c d d"]`, "regions, row 1, column 1: this region holds 5 digits"},
	{"sudoku", `"cages": [{"cells": [[0,0]]}]`, "cages: it means nothing"},
	{"sudoku", `"variants": ["killer"], "cages": [{"cells": []}]`, "cages, entry 1: it has no cells"},
	{"sudoku", `"variants": ["killer"], "cages": [{"cells": [[0,4]]}]`, "not on the board"},
	{"sudoku", `"variants": ["killer"], "cages": [{"cells": [[0,0],[0,0]]}]`, "listed twice"},
	{"sudoku", `"variants": ["killer"], "cages": [{"cells": [[0,0]], "value": -1}]`, "expected a value"},
	{"sudoku", `"variants": ["x-sums"], "top": "1 2 0 ."`, "top, column 3"},
	{"sudoku", `"variants": ["thermo"], "thermometers": [[[0,0],[0,2]]]`, "row 1, column 3: this cell does not touch"},
	{"sudoku", `"variants": ["palindrome"], "palindromes": [[]]`, "at least 2 cells"},
	{"sudoku", `"variants": ["quadruples"], "quadruples": [{"at": [0,1], "digits": [1]}]`, "not a lattice point between four cells"},
	{"sudoku", `"variants": ["quadruples"], "quadruples": [{"at": [1,1]}]`, "1 to 4 digits"},
	{"sudoku", `"variants": ["inequality"], "inequalities": [[[0,0],[1,1]]]`, "shares no edge"},
	{"sudoku", `"variants": ["xv"], "x": [[[0,0]]]`, "x, entry 1: expected 2 cells"},
	{"sudoku", `"variants": ["xv"], "x": [[[0,0],[0,1]]], "v": [[[0,1],[0,0]]]`, "two marks"},
	{"sudoku", `"variants": ["even-odd"], "even": [[0,0]], "odd": [[0,0]]`, "listed twice"},
	{"sudoku", `"variants": ["clone"], "clones": [[[0,0],[0,1]], [[2,0],[3,0]]]`, "no other cage"},
	{"sudoku", `"variants": ["extra-regions"], "extra_regions": [{"cells": [[0,0],[0,1],[0,2],[0,3],[1,3]]}]`, "holds 5 digits"},
	{"sudoku", `"variants": ["extra-regions"], "extra_regions": [{"cells": [[0,0]], "value": 1}]`, "takes no value"},
	{"sudoku", `"variants": ["tight-fit"], "split": [[0,0]]`, "split, row 2, column 1"},
	{"sudoku", sudokuTightFit + `], "grid": ["1 . . .", ". . . .", ". . . .", ". . . ."]`, "two halves"},
	{"skyscrapers", `"right": "1 5 . ."`, "right, row 2"},
	{"doppelblock", `"top": ". . . 4"`, "top, column 4"},
	{"doppelblock", `"grid": [". .", ". ."]`, "at least 3 by 3"},
	{"magnets", `"grid": [". . ."], "regions": ["a a a"]`, "not a domino"},
	{"magnets", `"grid": [". ."], "regions": ["a a"], "left": "1"`, "left, row 1"},
	{"magnets", `"grid": [". ."], "regions": ["a a"], "right": "1/1"`, "go under left"},
	{"mastermind", ``, "the one row"},
	{"mastermind", `"grid": [". ."], "guesses": [{"digits": "123"}]`, "guesses, entry 1: it has 3 digits"},
	{"mastermind", `"grid": [". ."], "guesses": [{"digits": "17"}], "digits": [1, 6]`, "column 2: expected a digit"},
	{"mastermind", `"grid": [". ."], "guesses": [{"digits": "12", "black": 2, "white": 1}]`, "cannot earn"},
	{"mastermind", `"grid": [". ."], "digits": [6, 1]`, "the lowest and the highest"},
	{"mastermind", `"grid": [". . ."], "digits": [1, 2]`, "without repeats"},
}

func parseOverSmallBoard(name, fields string) (genre.Parsed, error) {
	spec := puzzle.Spec{Genre: name, Grid: []string{". . . .", ". . . .", ". . . .", ". . . ."}}
	if err := json.Unmarshal([]byte("{"+fields+"}"), &spec); err != nil {
		return genre.Parsed{}, err
	}
	return genre.Parse(spec)
}

func wantMalformed(t *testing.T, name, fields, want string) {
	t.Helper()
	_, err := parseOverSmallBoard(name, fields)
	if err == nil || errors.Is(err, parse.ErrUnsupported) || !strings.Contains(err.Error(), want) {
		t.Errorf("%s with %s: got %v, want an error with %q", name, fields, err, want)
	}
}

func TestMalformedNumberGenres(t *testing.T) {
	for _, test := range malformedNumbers {
		wantMalformed(t, test.genre, test.fields, test.want)
	}
}

func TestSplitCellsRefuseRulesAboutOneDigit(t *testing.T) {
	for fields, refused := range map[string]bool{
		`"xv"]`:                                           true,
		`"non-consecutive"]`:                              true,
		`"x-sums"], "top": ". 5 . ."`:                     true,
		`"even-odd"], "odd": [[0,0]]`:                     true,
		`"even-odd"], "odd": [[0,1]]`:                     false,
		`"thermo"], "thermometers": [[[0,1],[0,0]]]`:      true,
		`"thermo"], "thermometers": [[[0,1],[0,2]]]`:      false,
		`"clone"], "clones": [[[0,1]], [[1,2]]]`:          true,
		`"killer"], "cages": [{"cells": [[0,0], [0,1]]}]`: false,
	} {
		_, err := parseOverSmallBoard("sudoku", sudokuTightFit+", "+fields)
		if refused && !errors.Is(err, parse.ErrUnsupported) || !refused && err != nil {
			t.Errorf("%s: got %v", fields, err)
		}
	}
}

func TestMastermindDefaults(t *testing.T) {
	for guess, want := range map[string]puzzle.Mastermind{"12": {Lowest: 1}, "1 0": {Lowest: 0}, "22": {Lowest: 1, Repeats: true}} {
		p, err := parse.Mastermind(puzzle.Spec{Grid: []string{". ."}, Guesses: []puzzle.Guess{{Digits: guess}}})
		if err != nil || p.Lowest != want.Lowest || p.Highest != 9 || p.Repeats != want.Repeats {
			t.Errorf("guess %s: got %+v, %v", guess, p, err)
		}
	}
}
