package vision

import "image"

// liftBanners turns each bar of solid colour into its lettering, dark on nothing, and reports whether there was any.
func liftBanners(blobs []blob, inks ...*image.Gray) (lifted bool) {
	for _, b := range blobs {
		if height := b.box.Dy(); height < 14 || height > layoutSide/10 || 2*b.box.Dx() < 5*height || b.fill() < 0.62 {
			continue
		}
		inside := b.box.Inset(max(2, b.box.Dy()/14))
		tones := histogramOf(inks[0], inside)
		ground := tones.quantile(0.5)
		// Lettering is lighter or darker than its bar, whichever stands out more.
		contrast := tones.quantile(0.005) - ground
		if darker := tones.quantile(0.995) - ground; darker > -contrast {
			contrast = darker
		}
		if contrast*contrast < 50*50 || ground-tones.quantile(0.35) > 25 {
			continue
		}
		for y := b.box.Min.Y - 1; y <= b.box.Max.Y; y++ {
			for x := b.box.Min.X - 1; x <= b.box.Max.X; x++ {
				var darkness uint8
				if image.Pt(x, y).In(inside) {
					darkness = uint8(min(max(255*(float64(inks[0].GrayAt(x, y).Y)-ground)/contrast, 0), 255))
				}
				for _, ink := range inks {
					if image.Pt(x, y).In(ink.Rect) {
						ink.Pix[ink.PixOffset(x, y)] = darkness
					}
				}
			}
		}
		lifted = true
	}
	return lifted
}
