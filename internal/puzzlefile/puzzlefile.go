// Package puzzlefile reads puzzles from JSON as people and their editors save it:
// records or bare puzzles, one after another or in an array, in UTF-8 or UTF-16.
// It also reads puzz.link URLs, one a line.
package puzzlefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gridlens/gridlens/puzzle"
)

// Limits, past which a file is refused before it is parsed.
const (
	maxBytes   = 64 << 20
	maxNesting = 32
	maxEntries = 100_000
)

// ErrNotJSON reports content that does not even start as JSON does.
var ErrNotJSON = errors.New("it is not a picture, a PDF or puzzle JSON")

const space = " \t\r\n"

// asides are comment lines and Markdown fences. No JSON string can hold one, as it has no line breaks.
var asides = regexp.MustCompile("(?m)^[ \t]*(//|```).*")

// Read returns a record for each entry of a file. One that is well formed has a Puzzle and no Status;
// any other has the status "error". A record keeps its id, title, points, author and rules, and the doubts still open.
func Read(r io.Reader) ([]puzzle.Record, error) { return readAll(r, entry) }

func readAll(r io.Reader, entry entryReader) ([]puzzle.Record, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	if startsWithLink(bytes.TrimLeft(text, space)) {
		return readLinks(text)
	}
	if tidy(text) > maxNesting {
		return nil, fmt.Errorf("the JSON is nested deeper than the limit of %d", maxNesting)
	}
	var records []puzzle.Record
	for at, line := 0, 1; ; {
		start := len(text) - len(bytes.TrimLeft(text[at:], space))
		if start == len(text) {
			break
		}
		line += bytes.Count(text[at:start], []byte("\n"))
		entries, length := next(text[start:], line, entry)
		if records = append(records, entries...); len(records) > maxEntries {
			return nil, fmt.Errorf("it holds more puzzles than the limit of %d; split it", maxEntries)
		}
		at = start + length
		line += bytes.Count(text[start:at], []byte("\n"))
	}
	if len(records) == 0 {
		return nil, errors.New("it holds no puzzle")
	}
	return records, nil
}

// readText returns the content in UTF-8, if it starts as an object, an array or a link does.
func readText(r io.Reader) ([]byte, error) {
	head, err := io.ReadAll(io.LimitReader(r, 4096))
	if err != nil {
		return nil, err
	}
	encoding := unicode.UTF8
	switch { // UTF-16 without a byte order mark shows by the zero half of its first character
	case len(head) >= 2 && head[0] == 0:
		encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case len(head) >= 2 && head[1] == 0:
		encoding = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	decoder := unicode.BOMOverride(encoding.NewDecoder())
	start, _, _ := transform.Bytes(decoder, head)
	if start = bytes.TrimLeft(asides.ReplaceAll(withLineFeeds(start), nil), space); len(start) > 0 && start[0] != '{' && start[0] != '[' && !startsWithLink(start) {
		return nil, ErrNotJSON
	}
	data, err := io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(head), r), maxBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > maxBytes:
		return nil, fmt.Errorf("the JSON is larger than the limit of %d MiB; split it", maxBytes>>20)
	}
	text, _, err := transform.Bytes(decoder, data)
	switch {
	case err != nil:
		return nil, err
	case len(bytes.Trim(text, space)) == 0:
		return nil, errors.New("the file is empty")
	}
	// Joining files leaves their byte order marks at the start of lines.
	text = bytes.ReplaceAll(withLineFeeds(text), []byte("\n\ufeff"), []byte("\n"))
	if bytes.Contains(text, []byte("//")) || bytes.Contains(text, []byte("```")) {
		text = asides.ReplaceAll(text, nil)
	}
	return text, nil
}

func withLineFeeds(text []byte) []byte {
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

// tidy blanks the commas that hand editing leaves before a closing bracket, and returns how deep the
// brackets go. A cut-off line does not add to the entry after it.
func tidy(text []byte) int {
	depth, deepest, quoted := 0, 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n':
			if quoted = false; bytes.HasPrefix(text[i:], []byte("\n{")) {
				depth = 0
			}
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
			deepest = max(deepest, depth)
		case c == '}' || c == ']':
			depth--
			if before := bytes.TrimRight(text[:i], space); bytes.HasSuffix(before, []byte(",")) {
				before[len(before)-1] = ' '
			}
		}
	}
	return deepest
}

// next reads the value that text starts with, on the given line, and returns its records and its length.
// After a syntax error it skips to the next line that starts an object, so one bad line costs only itself.
func next(text []byte, line int, entry entryReader) ([]puzzle.Record, int) {
	var value json.RawMessage
	if err := json.NewDecoder(bytes.NewReader(text)).Decode(&value); err != nil {
		length := len(text)
		if i := bytes.Index(text, []byte("\n{")); i >= 0 {
			length = i
		}
		cause := fmt.Errorf("line %d: the JSON that starts here is cut off or lacks a closing bracket", line)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && int(syntax.Offset) <= length {
			before := text[:max(syntax.Offset-1, 0)]
			column := len(bytes.Runes(before[bytes.LastIndexByte(before, '\n')+1:])) + 1
			cause = fmt.Errorf("line %d, column %d: malformed JSON: %w", line+bytes.Count(before, []byte("\n")), column, err)
		}
		return []puzzle.Record{{Format: puzzle.Format, Status: puzzle.StatusError, Message: cause.Error()}}, length
	}
	if value[0] != '[' {
		return []puzzle.Record{entry(value, fmt.Sprintf("line %d", line))}, len(value)
	}
	var records []puzzle.Record
	items := json.NewDecoder(bytes.NewReader(value))
	for _, err := items.Token(); err == nil && items.More() && len(records) <= maxEntries; {
		var item json.RawMessage
		err = items.Decode(&item)
		records = append(records, entry(item, fmt.Sprintf("item %d", len(records)+1)))
	}
	return records, len(value)
}
