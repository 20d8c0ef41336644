package gridlens_test

import (
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/puzzle"
	"github.com/gridlens/gridlens/source"
)

func TestThePrintOverrulesTheTextLayer(t *testing.T) {
	const wordList, variant = 4, 13 // pages with a Scrabble, and with a Nanro (Non-Consecutive)
	rewrite := func(change func(string) string) func(*source.Page) {
		return func(page *source.Page) {
			for i, w := range page.Words {
				page.Words[i].Text = change(w.Text)
			}
		}
	}
	shifted := rewrite(func(text string) string { return strings.Map(func(r rune) rune { return r + 3 }, text) })
	file, err := source.Open(t.Context(), "samples/championship.pdf", "")
	must(t, err)
	for number, lies := range map[int]map[string]func(*source.Page){
		wordList: {
			"every letter shifted": shifted,
			"two letters swapped":  rewrite(strings.NewReplacer("A", "E", "E", "A").Replace),
			"in lower case":        rewrite(strings.ToLower),
		},
		variant: {
			"every letter shifted": shifted,
			"another variant":      rewrite(strings.NewReplacer("Non-Consecutive", "Killer").Replace),
			"a word left out": func(page *source.Page) {
				page.Words = slices.DeleteFunc(page.Words, func(w source.Word) bool { return w.Text == "(Non-Consecutive)" })
			},
			"a hidden word": func(page *source.Page) {
				last := page.Words[slices.IndexFunc(page.Words, func(w source.Word) bool { return w.Text == "(Non-Consecutive)" })].Box
				hidden := source.Word{Text: "(Killer)", Box: last.Add(image.Pt(last.Dx()+10, 0))}
				page.Words = append(page.Words, hidden)
			},
		},
	} {
		page, err := file.Page(t.Context(), number)
		must(t, err)
		want := puzzlesOn(t, page)
		for name, lie := range lies {
			t.Run(name, func(t *testing.T) {
				lying := page
				lying.Words = slices.Clone(page.Words)
				lie(&lying)
				if got := puzzlesOn(t, lying); len(got) != 2 || !reflect.DeepEqual(got, want) {
					t.Errorf("page %d gives\n%+v\nand not\n%+v", number, got, want)
				}
			})
		}
	}
}

func puzzlesOn(t *testing.T, page source.Page) []puzzle.Spec {
	t.Helper()
	results, err := reader.SolvePage(t.Context(), t.Name(), page, gridlens.Options{})
	must(t, err)
	var puzzles []puzzle.Spec
	for _, r := range results {
		if r.Record.Status != puzzle.StatusUnique {
			t.Fatalf("%s is %s: %s", r.Record.Title, r.Record.Status, r.Record.Message)
		}
		puzzles = append(puzzles, *r.Record.Puzzle)
	}
	return puzzles
}
