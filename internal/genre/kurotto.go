package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "kurotto", Title: "Kurotto",
		Link: link.Form{Names: []string{"kurotto"}, Sections: []link.Section{link.Cells(link.Numbers)}},
	}, parse.Kurotto, solve.Kurotto)
}
