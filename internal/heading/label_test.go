package heading

import (
	"strings"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
)

func TestALabelIsTakenApart(t *testing.T) {
	for line, want := range map[string]label{
		"Basic 1 (20 points)":                        {name: "Basic 1", points: 20, scored: true},
		"3 Tapa (Shading)\tX points":                 {name: "3 Tapa (Shading)", scored: true},
		"7\tKakuro\t12,5 Punkte":                     {name: "7 Kakuro", points: 12.5, scored: true},
		"Masyu: 3 puzzles, 5 points each":            {name: "Masyu: 3 puzzles", points: 5, scored: true, each: true},
		"Cave\t2 + 8 + 3 points":                     {name: "Cave", scored: true},
		"Nurikabe by Test Author":                    {name: "Nurikabe", author: "Test Author"},
		"Zeeslag door Test van der Author, 8 punten": {name: "Zeeslag", author: "Test van der Author", points: 8, scored: true},
		"Auteur : Test Author":                       {author: "Test Author"},
		"Paint by Numbers":                           {name: "Paint by Numbers"},
		"(Invented by Test Author)":                  {name: "(Invented by Test Author)"},
	} {
		if got := labelOf(line); got != want {
			t.Errorf("%q gives %+v, want %+v", line, got, want)
		}
	}
}

func TestEveryTranslationNamesItsGenreOrVariant(t *testing.T) {
	for _, g := range genre.All() {
		for _, name := range genre.Translations(g.Name) {
			if h, _ := ReadLine(name + " 3"); h.Genre != g {
				t.Errorf("%q gives %+v, want %s", name, h, g.Name)
			}
		}
	}
	for _, v := range genre.Variants() {
		for _, name := range genre.Translations(v.Name) {
			if h, _ := ReadLine("Sudoku " + name); strings.Join(h.Variants, " ") != v.Name {
				t.Errorf("%q gives %+v, want %s", name, h, v.Name)
			}
		}
	}
}

func FuzzLabel(f *testing.F) {
	f.Add("7\tKakuro by Test Author (12 points each):")
	f.Fuzz(func(t *testing.T, line string) {
		if l := labelOf(line); l.points < 0 || strings.Contains(l.name, "\t") {
			t.Errorf("%q gives %+v", line, l)
		}
	})
}
