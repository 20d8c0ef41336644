package genre

import (
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "hidato", Title: "Hidato",
		Aliases: []string{"Hidoku"},
	}, parse.Hidato, solve.Hidato)
}
