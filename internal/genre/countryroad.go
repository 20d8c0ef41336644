package genre

import (
	"github.com/gridlens/gridlens/internal/link"
	"github.com/gridlens/gridlens/internal/transcribe"
	"github.com/gridlens/gridlens/parse"
	"github.com/gridlens/gridlens/solve"
)

func init() {
	add(Genre{
		Name: "country-road", Title: "Country Road",
		Needs:  transcribe.BorderMarks,
		Clues:  Clues{Keys: "99 ?", Fields: "regions"},
		Reader: readCountryRoad,
		Link:   link.Form{Names: []string{"country"}, Sections: []link.Section{link.NumberedRegions}},
	}, parse.CountryRoad, solve.CountryRoad)
}

// readCountryRoad reads bold regions with a number in some.
func readCountryRoad(t *transcribe.Transcript) {
	t.Answer = transcribe.LinesAnswer
	t.Regions()
	t.RegionClues(transcribe.Digits(t.Area()))
}
