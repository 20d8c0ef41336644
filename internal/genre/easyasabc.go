package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "easy-as-abc", Title: "Easy as ABC",
		Aliases: []string{"ABC End View"},
		Link:    link.Form{Names: []string{"easyasabc"}, Sections: []link.Section{link.Lettered(link.FourSides, link.Optional(link.Cells(link.Numbers)))}},
	}, parse.EasyAsABC, solve.EasyAsABC)
}
