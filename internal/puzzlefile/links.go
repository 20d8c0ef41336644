package puzzlefile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/puzzle"
)

// startsWithLink reports whether a text without leading space is a list of links.
func startsWithLink(text []byte) bool {
	first, _, _ := bytes.Cut(text[:min(len(text), 200)], []byte("\n"))
	return len(first) > 0 && first[0] != '{' && first[0] != '[' && link.IsURL(string(first))
}

// readLinks reads one puzz.link URL a line.
func readLinks(text []byte) ([]puzzle.Record, error) {
	several := bytes.Contains(bytes.Trim(text, space), []byte("\n"))
	var records []puzzle.Record
	number := 0
	for line := range strings.Lines(string(text)) {
		if number++; strings.TrimSpace(line) == "" {
			continue
		}
		if len(records) == maxEntries {
			return nil, fmt.Errorf("it holds more links than the limit of %d; split it", maxEntries)
		}
		spec, err := genre.FromPuzzlink(line)
		record := puzzle.Record{Format: puzzle.Format, Puzzle: &spec}
		if err != nil {
			record = puzzle.Record{Format: puzzle.Format, Status: puzzle.StatusError, Message: err.Error()}
			if errors.Is(err, link.ErrUnsupported) {
				record.Status, record.Message = puzzle.StatusUnsupported, strings.TrimPrefix(record.Message, link.ErrUnsupported.Error()+": ")
			}
			if several {
				record.Message = fmt.Sprintf("line %d: %s", number, record.Message)
			}
		}
		records = append(records, record)
	}
	return records, nil
}
