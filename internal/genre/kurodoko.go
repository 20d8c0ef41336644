package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "kurodoko", Title: "Kurodoko",
		Aliases: []string{"Kuromasu", "Range"},
		Link:    link.Form{Names: []string{"kurodoko"}, Sections: []link.Section{link.Cells(link.Numbers)}},
	}, parse.Kurodoko, solve.Kurodoko)
}
