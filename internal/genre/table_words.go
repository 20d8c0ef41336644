package genre

var wordGenres = []*Genre{}
