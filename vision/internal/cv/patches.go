package cv

import (
	"image"

	"gocv.io/x/gocv"
)

// Patches returns the boxes of a picture's dark patches, or of its light ones, at Otsu's threshold.
func Patches(g *image.Gray, light bool) (boxes []image.Rectangle) {
	way := gocv.ThresholdBinaryInv
	if light {
		way = gocv.ThresholdBinary
	}
	apply(g, func(src gocv.Mat, dst *gocv.Mat) {
		gocv.Threshold(src, dst, 0, 255, way|gocv.ThresholdOtsu)
		labels, stats, middles := gocv.NewMat(), gocv.NewMat(), gocv.NewMat()
		defer labels.Close()
		defer stats.Close()
		defer middles.Close()
		count := gocv.ConnectedComponentsWithStats(*dst, &labels, &stats, &middles)
		for i := 1; i < count; i++ {
			stat := func(kind gocv.ConnectedComponentsTypes) int { return int(stats.GetIntAt(i, int(kind))) }
			size := image.Pt(stat(gocv.CC_STAT_WIDTH), stat(gocv.CC_STAT_HEIGHT))
			boxes = append(boxes, image.Rectangle{Max: size}.Add(image.Pt(stat(gocv.CC_STAT_LEFT), stat(gocv.CC_STAT_TOP))))
		}
	})
	return boxes
}
