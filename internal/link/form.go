package link

// Form is how puzz.link writes one genre.
type Form struct {
	Genre    string
	Names    []string // puzz.link's name, then its older ones
	Looks    string   // flags that change only how the puzzle is drawn
	Sections []Section
}

// Section is one stretch of a link's body.
type Section struct {
	read  func(*reader)
	write func(*writer)
}
