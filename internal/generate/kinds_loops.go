package generate

var loopKinds = []Kind{
	{"slitherlink", "Slitherlink", slitherlink},
}
