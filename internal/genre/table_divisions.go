package genre

var divisionGenres = []*Genre{}
