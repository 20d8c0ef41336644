package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "futoshiki", Title: "Futoshiki",
		Aliases: []string{"Unequal", "More or Less"},
		Link:    link.Form{Names: []string{"minarism"}, Sections: []link.Section{link.Signs}},
	}, parse.Futoshiki, solve.Futoshiki)
}
