package heading

import (
	"iter"
	"slices"

	"github.com/gridlens/gridlens/internal/genre"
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
			if h.Genre == nil {
				h.Genre = ownerOf(h.Variants)
			}
			heading, borrowed = h, caption.Borrowed
		}
		if h.Genre != nil || h.Unknown != "" {
			break
		}
	}
	return heading, borrowed
}

// ownerOf returns the genre that some variants belong to, if it shares none of its own with another. Sudoku's are set in many genres.
func ownerOf(variants []string) *genre.Genre {
	all := genre.All()
	i := slices.IndexFunc(all, func(g *genre.Genre) bool { return len(variants) > 0 && g.Takes(variants) })
	if i < 0 || slices.ContainsFunc(all, func(other *genre.Genre) bool {
		return other != all[i] && slices.ContainsFunc(other.Variants, func(v string) bool { return slices.Contains(all[i].Variants, v) })
	}) {
		return nil
	}
	return all[i]
}
