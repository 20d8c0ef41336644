package heading

import (
	"iter"

	"github.com/gridlens/gridlens/internal/mark"
)

// Of gathers what the lines above a board say, up to the first that names a genre.
// A borrowed heading was first another board's, or stands on the page before.
func Of(captions iter.Seq[mark.Caption], ownOnly bool) (heading Heading, borrowed bool) {
	for caption := range captions {
		named := heading.Title != ""
		if caption.Borrowed && (ownOnly || named) {
			break
		}
		h, ok := ReadLine(caption.Text)
		switch {
		case !ok, caption.Borrowed && h.Optimize && h.Genre == nil:
			continue
		case h.Genre == nil && h.Unknown == "" && len(h.Variants) == 0:
			heading.Optimize = true
			continue
		case named: // A section's heading names the genre of a variant below it.
			heading.Genre = h.Genre
		default:
			h.Optimize = h.Optimize || heading.Optimize
			heading, borrowed = h, caption.Borrowed
		}
		if h.Genre != nil || h.Unknown != "" {
			break
		}
	}
	return heading, borrowed
}
