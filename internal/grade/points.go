package grade

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	mostPoints    = 1e9
	mostFileBytes = 16 << 20
)

// asText takes a small file as an editor or a spreadsheet saves it: in UTF-8, or in UTF-16 with a byte order mark.
func asText(r io.Reader) (string, error) {
	data, err := io.ReadAll(transform.NewReader(io.LimitReader(r, mostFileBytes+1), unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	if len(data) > mostFileBytes {
		err = fmt.Errorf("it is larger than the limit of %d MiB", mostFileBytes>>20)
	}
	return string(data), err
}

// ReadPoints sets what puzzles are worth from CSV: on each line a puzzle's name or its number from 1, and then its points.
func (k Key) ReadPoints(r io.Reader) error {
	text, err := asText(r)
	if err != nil {
		return err
	}
	lines := csv.NewReader(strings.NewReader(text))
	lines.FieldsPerRecord = -1
	first, _, _ := strings.Cut(text, "\n")
	if i := strings.LastIndexAny(first, ";\t"); i >= 0 && !strings.Contains(first[i:], `"`) {
		lines.Comma = rune(first[i])
	}
	given := map[int]bool{}
	for top := true; ; top = false {
		fields, err := lines.Read()
		switch {
		case errors.Is(err, io.EOF) && len(given) == 0:
			return errors.New("it gives no points; write a line such as `Basic 1,20` for each puzzle")
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		line, _ := lines.FieldPos(0)
		if len(fields) != 2 {
			return fmt.Errorf("line %d: expected a puzzle and its points, as `Basic 1,20`", line)
		}
		i := k.Find(fields[0])
		if n, err := strconv.Atoi(strings.TrimSpace(fields[0])); i < 0 && err == nil && n >= 1 && n <= len(k) {
			i = n - 1
		}
		number := strings.TrimSpace(fields[1])
		if lines.Comma != ',' {
			number = strings.Replace(number, ",", ".", 1)
		}
		switch points, err := strconv.ParseFloat(number, 64); {
		case top && i < 0 && err != nil: // the columns' headings
		case i < 0:
			return fmt.Errorf("line %d: %w", line, k.noSuch(fields[0]))
		case err != nil || !(points >= 0 && points <= mostPoints):
			return fmt.Errorf("line %d: %.20q is not a number of points", line, fields[1])
		case given[i]:
			return fmt.Errorf("line %d: %s has been given its points already", line, k[i].Name)
		default:
			k[i].Record.MaxPoints, given[i] = points, true
		}
	}
}

func (k Key) noSuch(name string) error {
	const most = 40
	var names []string
	for _, p := range k[:min(len(k), most)] {
		names = append(names, p.Name)
	}
	return fmt.Errorf("the key has no puzzle %.60q; it has %s", name, strings.Join(names, ", "))
}

// FormatPoints writes points without the noise that sums of fractions leave.
func FormatPoints(points float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(points, 'f', 4, 64), "0"), ".")
}
