package generate

import (
	"slices"
	"testing"

	"github.com/gridlens/gridlens/internal/genre"
)

func TestEveryGenreOptimizerAndVariantHasARecipe(t *testing.T) {
	var all []recipe
	for _, g := range genre.All() {
		own := recipes[g.Name]
		all = append(all, own...)
		if !slices.ContainsFunc(own, func(r recipe) bool { return r.variant == "" && !r.optimize }) {
			t.Errorf("no recipe makes a plain %s", g.Name)
		}
		if made := slices.ContainsFunc(own, func(r recipe) bool { return r.optimize }); made != (g.Optimizer != "") {
			t.Errorf("%s has the optimizer rule %q, and a recipe for one: %v", g.Name, g.Optimizer, made)
		}
	}
	for _, v := range genre.Variants() {
		if !slices.ContainsFunc(all, func(r recipe) bool { return r.variant == v.Name }) {
			t.Errorf("no recipe has the variant %s", v.Name)
		}
	}
}

func TestEveryRecipeIsOfAGenreThatTakesItsVariant(t *testing.T) {
	for name, own := range recipes {
		g, err := genre.Find(name)
		if err != nil || g.Name != name {
			t.Fatalf("%s is not a genre's own name: %v", name, err)
		}
		for _, r := range own {
			if r.variant != "" && !slices.Contains(g.Variants, r.variant) {
				t.Errorf("%s does not take the variant %s", name, r.variant)
			}
		}
	}
}
