package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "country-road", Title: "Country Road",
		Link: link.Form{Names: []string{"country"}, Sections: []link.Section{link.NumberedRegions}},
	}, parse.CountryRoad, solve.CountryRoad)
}
