// Command makegenres writes docs/genres.md from the table of genres. Run it from the repository's root.
package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"log"
	"os"
	"slices"
	"strings"
	"text/template"

	"github.com/gridlens/gridlens/internal/genre"
	"github.com/gridlens/gridlens/puzzle"
)

const path = "docs/genres.md"

//go:embed genres.md.tmpl
var layout string

func main() {
	text, err := page()
	if err == nil {
		err = os.WriteFile(path, text, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func page() ([]byte, error) {
	t, err := template.New(path).Funcs(template.FuncMap{"join": strings.Join, "example": example, "takers": takers, "anchor": anchor}).Parse(layout)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, map[string]any{"Genres": genre.All(), "Variants": genre.Variants(), "Declined": genre.Declined()})
	return out.Bytes(), err
}

func example(name string) (string, error) {
	spec, err := genre.Example(name)
	if err != nil {
		return "", err
	}
	data, err := json.Marshal(spec)
	return "```json\n" + string(puzzle.Indent(data)) + "```", err
}

// takers names the genres that take a variant.
func takers(variant string) []string {
	var titles []string
	for _, g := range genre.All() {
		if slices.Contains(g.Variants, variant) {
			titles = append(titles, g.Title)
		}
	}
	return titles
}

// anchor is the fragment that links to a heading.
func anchor(heading string) string {
	return strings.NewReplacer(" ", "-", "/", "").Replace(strings.ToLower(heading))
}
