// Package source turns files into upright pages: pixels, and words where a PDF has them.
package source

import "image"

// Page is one page as a viewer shows its print. It holds all that reading needs, so pages are independent.
type Page struct {
	Number int         // from 1
	Image  *image.RGBA // opaque, with its origin at (0, 0)
	Scale  float64     // page units a pixel: 1 for a picture, and points a pixel for a PDF
	Words  []Word      // a PDF's own text, if it has any and the page is no scan
	Before []Word      // the same for the page before, whose last heading may carry over

	// Annotated is Image with the ink, highlights and notes that a person has added to a PDF's page,
	// which Image leaves out. It is nil if there are none.
	Annotated *image.RGBA
}

// Word is a run of text without spaces, and where it stands in pixels.
type Word struct {
	Text string
	Box  image.Rectangle
}
