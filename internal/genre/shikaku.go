package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "shikaku", Title: "Shikaku",
		Aliases: []string{"Rectangles"},
		Link:    link.Form{Names: []string{"shikaku"}, Sections: []link.Section{link.Cells(link.Numbers)}},
	}, parse.Shikaku, solve.Shikaku)
}
