package genre

var numberGenres = []*Genre{}
