package puzzlefile

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/gridlens/gridlens/puzzle"
)

const (
	bare   = `{"genre":"slitherlink","grid":["3 3"]}`
	record = `{"id":"é","title":"One","status":"unique","later":1,"solution":7,"puzzle":` + bare + `}`
)

func utf16(t *testing.T, order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	encoded, err := unicode.UTF16(order, mark).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestEveryFormGivesTheSameRecords(t *testing.T) {
	spec := &puzzle.Spec{Genre: "slitherlink", Grid: []string{"3 3"}}
	want := []puzzle.Record{{Format: 1, ID: []byte(`"é"`), Title: "One", Puzzle: spec}, {Format: 1, Puzzle: spec}}
	lines := record + "\n" + bare + "\n"
	pretty := string(puzzle.Indent([]byte(record))) + string(puzzle.Indent([]byte(bare)))
	for name, text := range map[string]string{
		"lines":              lines,
		"no line breaks":     record + bare,
		"array":              "[" + record + ",\n" + bare + "]",
		"trailing commas":    "[" + record + "," + strings.Replace(bare, `"]}`, `", ],}`, 1) + ",\n]",
		"fence and comment":  "```json\n// two, [puzzles\n" + lines + "```\n",
		"pretty":             pretty,
		"tabs and CRLF":      strings.NewReplacer("  ", "\t", "\n", "\r\n").Replace(pretty),
		"blank lines":        "\n \n" + record + "\n\n\t\n" + bare + "\n\n",
		"byte order marks":   "\ufeff" + record + "\n\ufeff" + bare,
		"UTF-16":             utf16(t, unicode.LittleEndian, unicode.UseBOM, lines),
		"UTF-16, big":        utf16(t, unicode.BigEndian, unicode.UseBOM, lines),
		"UTF-16, no mark":    utf16(t, unicode.LittleEndian, unicode.IgnoreBOM, lines),
		"UTF-16, big, plain": utf16(t, unicode.BigEndian, unicode.IgnoreBOM, lines),
	} {
		if got, err := Read(strings.NewReader(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestABadEntryCostsOnlyItself(t *testing.T) {
	for entry, want := range map[string]string{
		`{"puzzle":{"genre":"sudoku","grid":["1"],"region":["a"]}}`: `line 2: a puzzle has no field "region"`,
		`{"genre":"sudoku","grid":["1"],"varients":["killer"]}`:     `no field "varients"`,
		`{"genre":"sudoku","cages":[{"cells":[],"sum":3}]}`:         `no field "sum"`,
		`{"puzzle":{"genre":"sudoku","grid":"1"}}`:                  "grid: expected an array, found string",
		`{"genre":"star-battle","stars":1.5}`:                       "line 2: stars: expected a whole number",
		`{"status":"unreadable","message":"blurred"}`:               `no puzzle to solve: its status is "unreadable" (blurred)`,
		`{"name":"something else"}`:                                 "it holds no puzzle",
		`{"format":2,"puzzle":` + bare + `}`:                        "reads format 1, not 2",
		`{"genre":"sudoku" "}`:                                      "line 2, column 19: malformed JSON",
		`{"genre":"sudoku","grid":[`:                                "line 2: the JSON that starts here is cut off",
		`{"genre":"sud`:                                             "line 2: the JSON that starts here is cut off",
		`{"variants":["killer"],"puzzle":` + bare + `}`:             `belong inside "puzzle"`,
		`{"genre":"icebarn","portals":[[[0,0,1],[0,1,1,1]]]}`:       "portals: pair 1",
		`7`: "expected an object, found number",
	} {
		got, err := Read(strings.NewReader(bare + "\n" + entry + "\n" + bare + "\n"))
		if err != nil || len(got) != 3 || got[0].Puzzle == nil || got[2].Puzzle == nil {
			t.Errorf("%s: got %+v, %v", entry, got, err)
		} else if bad := got[1]; bad.Status != puzzle.StatusError || bad.Puzzle != nil || !strings.Contains(bad.Message, want) {
			t.Errorf("%s: got %+v, want %q", entry, bad, want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte("{"), len(p))), nil }

func TestRefusedFiles(t *testing.T) {
	for want, r := range map[string]io.Reader{
		"empty":            strings.NewReader(" \n"),
		"holds no puzzle":  strings.NewReader("[]"),
		"limit of 32":      strings.NewReader(strings.Repeat("[", 33)),
		"limit of 100000":  strings.NewReader("[" + strings.Repeat("{},", maxEntries) + "{}]"),
		"limit of 64 MiB":  endless{},
		ErrNotJSON.Error(): strings.NewReader("notes"),
	} {
		if _, err := Read(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(`{"puzzle":{"grid":["1 ."],"top":"1"},"doubts":[{"cell":[0,1],"choices":["1"]},{"cell":[-9,0],"digest":"0"}]}`))
	f.Add([]byte("<https://a.example/?u=https%3A%2F%2Fpuzz.link%2Fp%3Fcave%2F1%2F1%2Fg>\rpuzz.link/p?cave/1/1/g="))
	f.Add([]byte(record + "\n[" + bare + "]"))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Add([]byte(`{"genre":"icebarn","in":[0,0,"up"],"cages":[{"cells":[[0,1]]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		records, err := Read(bytes.NewReader(data))
		if (err == nil) != (len(records) > 0) || errors.Is(err, io.EOF) {
			t.Fatalf("%d records, and %v", len(records), err)
		}
		for _, r := range records {
			if (r.Puzzle == nil) != ((r.Status == puzzle.StatusError || r.Status == puzzle.StatusUnsupported) && r.Message != "") {
				t.Errorf("%+v", r)
			}
		}
	})
}
