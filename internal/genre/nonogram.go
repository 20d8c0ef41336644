package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "nonogram", Title: "Nonogram",
		Aliases: []string{"Griddler", "Hanjie", "Picross", "Pattern"},
		Link:    link.Form{Names: []string{"nonogram"}, Sections: []link.Section{link.LaneRuns}},
	}, parse.Nonogram, solve.Nonogram)
}
