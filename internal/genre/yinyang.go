package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "yin-yang", Title: "Yin-Yang",
		Link: link.Form{Names: []string{"yinyang"}, Sections: []link.Section{link.PairsOfFlags("o", "@")}},
	}, parse.YinYang, solve.YinYang)
}
