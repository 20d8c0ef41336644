package genre

import (
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "binairo", Title: "Binairo",
		Aliases: []string{"Takuzu", "Binary", "Unruly"},
	}, parse.Binairo, solve.Binairo)
}
