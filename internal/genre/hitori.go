package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "hitori", Title: "Hitori",
		Aliases: []string{"Singles"},
		Link:    link.Form{Names: []string{"hitori"}, Sections: []link.Section{link.HitoriNumbers}},
	}, parse.Hitori, solve.Hitori)
}
