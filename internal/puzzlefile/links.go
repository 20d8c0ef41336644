package puzzlefile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/puzzle"
)

// startsWithLink reports whether a text without leading space is a list of links.
func startsWithLink(text []byte) bool {
	const longestStart = 8192
	first, _, _ := strings.Cut(lineEnds.Replace(string(text[:min(len(text), longestStart)])), "\n")
	return len(first) > 0 && first[0] != '{' && !strings.HasPrefix(first, "[{") && link.IsURL(first)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\v", "\n", "\f", "\n")

// readLinks reads one puzz.link URL a line.
func readLinks(text []byte) ([]puzzle.Record, error) {
	lines := lineEnds.Replace(string(text))
	several := strings.Contains(strings.TrimSpace(lines), "\n")
	var records []puzzle.Record
	number := 0
	for line := range strings.Lines(lines) {
		if number++; strings.TrimSpace(line) == "" {
			continue
		}
		if len(records) == maxEntries {
			return nil, fmt.Errorf("it holds more links than the limit of %d; split it", maxEntries)
		}
		spec, err := readLink(line)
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

// readLink takes a whole link whose puzzle we refuse to be unsupported, since nobody has mistyped it.
func readLink(url string) (puzzle.Spec, error) {
	spec, err := genre.FromPuzzlink(url)
	if err != nil {
		return spec, err
	}
	_, err = genre.Parse(spec)
	if err == nil {
		return spec, nil
	}
	cause := genre.Refusal(spec, err).Message
	if len(spec.Words) == 0 && strings.HasPrefix(cause, "words") || len(spec.Fleet) == 0 && strings.HasPrefix(cause, "fleet") {
		return spec, nil // An option may supply them.
	}
	return spec, fmt.Errorf("%w: gridlens cannot solve this kind of %s: %s", link.ErrUnsupported, spec.Genre, cause)
}
