package puzzle

import (
	"bytes"
	"encoding/json"
	"regexp"
)

var (
	htmlEscape = regexp.MustCompile(`\\\\|\\u003[ce]`)
	// A real line break cannot occur inside a JSON string, so these never match a user's text.
	shortList = regexp.MustCompile(`\[\n\s*-?\d[^\[\]{}]*\n\s*\]`)
	cellList  = regexp.MustCompile(`\[\n(\s*\[-?\d+, -?\d+\],?\n)+\s*\]`)
	lineBreak = regexp.MustCompile(`,?\n\s*`)
)

// Indent lays out valid JSON for editing by hand: a board's rows one under another, and cells on one line.
func Indent(data []byte) []byte {
	var out bytes.Buffer
	if err := json.Indent(&out, bytes.TrimSpace(data), "", "  "); err != nil {
		return data
	}
	oneLine := func(list []byte) []byte {
		return lineBreak.ReplaceAllFunc(list, func(gap []byte) []byte {
			if gap[0] == ',' {
				return []byte(", ")
			}
			return nil
		})
	}
	text := cellList.ReplaceAllFunc(shortList.ReplaceAllFunc(out.Bytes(), oneLine), oneLine)
	text = htmlEscape.ReplaceAllFunc(text, func(escape []byte) []byte {
		return []byte(map[string]string{`\\`: `\\`, `\u003c`: "<", `\u003e`: ">"}[string(escape)])
	})
	return append(text, '\n')
}
