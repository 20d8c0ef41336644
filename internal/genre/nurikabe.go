package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "nurikabe", Title: "Nurikabe",
		Link: link.Form{Names: []string{"nurikabe"}, Sections: []link.Section{link.Cells(link.Numbers)}},
	}, parse.Nurikabe, solve.Nurikabe)
}
