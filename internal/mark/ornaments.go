package mark

// Ornaments are the marks that lie across cells.
type Ornaments struct{}
