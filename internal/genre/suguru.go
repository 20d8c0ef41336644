package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "suguru", Title: "Suguru",
		Aliases: []string{"Tectonic", "Number Blocks"},
		Link:    link.Form{Names: []string{"suguru"}, Sections: []link.Section{link.Regions, link.Cells(link.Numbers), link.NoHoles}},
	}, parse.Suguru, solve.Suguru)
}
