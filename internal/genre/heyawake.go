package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "heyawake", Title: "Heyawake",
		Link: link.Form{Names: []string{"heyawake"}, Sections: []link.Section{link.Rooms}},
	}, parse.Heyawake, solve.Heyawake)
}
