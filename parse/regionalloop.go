package parse

import "github.com/gridlens/gridlens/puzzle"

// RegionalLoop parses a Regional Loop puzzle.
func RegionalLoop(spec puzzle.Spec) (*puzzle.RegionalLoop, error) {
	f := newFields(spec)
	circles := cellsOf(f, `"." or "o"`, func(token string) (bool, bool) { return token == "o", token == "o" || token == puzzle.Empty })
	return finish(f, &puzzle.RegionalLoop{Circles: circles, Regions: f.regions()})
}
