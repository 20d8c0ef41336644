package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "lits", Title: "LITS",
		Link: link.Form{Names: []string{"lits"}, Sections: []link.Section{link.Regions}},
	}, parse.LITS, solve.LITS)
}
