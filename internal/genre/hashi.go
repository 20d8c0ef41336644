package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "hashi", Title: "Hashi",
		Aliases: []string{"Bridges", "Hashiwokakero"},
		Link:    link.Form{Names: []string{"hashi", "hashikake", "bridges"}, Sections: []link.Section{link.Cells(link.Numbers)}},
	}, parse.Hashi, solve.Hashi)
}
