package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "kakuro", Title: "Kakuro",
		Aliases: []string{"Cross Sums"},
		Link:    link.Form{Names: []string{"kakuro"}, Sections: []link.Section{link.KakuroBlocks}},
	}, parse.Kakuro, solve.Kakuro)
}
