package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "simple-loop", Title: "Simple Loop",
		Link: link.Form{Names: []string{"simpleloop"}, Sections: []link.Section{link.Optional(link.Flags("#"))}},
	}, parse.SimpleLoop, solve.SimpleLoop)
}
