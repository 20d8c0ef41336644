package solve

// EncodingOnly returns the problem without its dedicated search.
func EncodingOnly(p Problem) Problem {
	p.shortcut = nil
	return p
}
