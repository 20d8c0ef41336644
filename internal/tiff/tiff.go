// Package tiff wraps libtiff, for what Go's own package lacks: several pages, and JPEG compression.
package tiff

/*
#cgo LDFLAGS: -ltiff
#include <stdio.h>
#include <stdlib.h>
#include <tiffio.h>

static __thread char failure[256];

static void note(const char *module, const char *format, va_list args) {
	vsnprintf(failure, sizeof failure, format, args);
}

static const char *last_failure(void) { return failure; }

static TIFF *open_quietly(const char *path, const char *mode) {
	failure[0] = 0;
	TIFFSetErrorHandler(note);
	TIFFSetWarningHandler(NULL);
	return TIFFOpen(path, mode);
}

typedef struct {
	uint32_t width, height;
	uint16_t orientation;
	float xres, yres;
} layout;

static layout read_layout(TIFF *t) {
	layout l = {0, 0, ORIENTATION_TOPLEFT, 0, 0};
	TIFFGetField(t, TIFFTAG_IMAGEWIDTH, &l.width);
	TIFFGetField(t, TIFFTAG_IMAGELENGTH, &l.height);
	TIFFGetField(t, TIFFTAG_ORIENTATION, &l.orientation);
	TIFFGetField(t, TIFFTAG_XRESOLUTION, &l.xres);
	TIFFGetField(t, TIFFTAG_YRESOLUTION, &l.yres);
	return l;
}

static int write_page(TIFF *t, uint32_t width, uint32_t height, void *rgb) {
	TIFFSetField(t, TIFFTAG_IMAGEWIDTH, width);
	TIFFSetField(t, TIFFTAG_IMAGELENGTH, height);
	TIFFSetField(t, TIFFTAG_ROWSPERSTRIP, height);
	TIFFSetField(t, TIFFTAG_SAMPLESPERPIXEL, 3);
	TIFFSetField(t, TIFFTAG_BITSPERSAMPLE, 8);
	TIFFSetField(t, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
	TIFFSetField(t, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
	TIFFSetField(t, TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
	TIFFSetField(t, TIFFTAG_ZIPQUALITY, 2);
	return TIFFWriteEncodedStrip(t, 0, rgb, (tmsize_t)3 * width * height) >= 0 && TIFFWriteDirectory(t);
}
*/
import "C"

import (
	"cmp"
	"errors"
	"image"
	"iter"
	"math"
	"runtime"
	"strings"
	"unsafe"

	"golang.org/x/image/draw"
)

// Pixels nearer to square are left alone, and a greater stretch is taken for a wrong tag.
const leastStretch, mostStretch = 1.1, 8.5

// with opens a file for use. It stays on one thread, where libtiff's last complaint is kept.
func with(path, mode string, use func(t *C.TIFF, failure func() error) error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	failure := func() error {
		text := strings.TrimPrefix(C.GoString(C.last_failure()), path+": ")
		return errors.New(cmp.Or(text, "libtiff refused it"))
	}
	cPath, cMode := C.CString(path), C.CString(mode)
	defer C.free(unsafe.Pointer(cPath))
	defer C.free(unsafe.Pointer(cMode))
	t := C.open_quietly(cPath, cMode)
	if t == nil {
		return failure()
	}
	defer C.TIFFClose(t)
	return use(t, failure)
}

// Decode returns one of the Pages, with square pixels in the order that the file has them,
// and its orientation tag. It asks allow before it allocates.
func Decode(path string, page Page, allow func(width, height int) error) (img *image.RGBA, orientation int, err error) {
	err = with(path, "rmh", func(t *C.TIFF, failure func() error) error {
		if C.TIFFSetSubDirectory(t, C.uint64_t(page)) == 0 {
			return failure()
		}
		l := C.read_layout(t)
		w, h := int(l.width), int(l.height)
		square := image.Rect(0, 0, w, h)
		switch tall := float64(l.xres / l.yres); { // A fax may have half as many rows an inch as columns, or twice as many.
		case tall > leastStretch && tall < mostStretch:
			square.Max.Y = int(math.Round(float64(h) * tall))
		case 1/tall > leastStretch && 1/tall < mostStretch:
			square.Max.X = int(math.Round(float64(w) / tall))
		}
		if err := allow(square.Dx(), square.Dy()); err != nil {
			return err
		}
		img, orientation = image.NewRGBA(image.Rect(0, 0, w, h)), int(l.orientation)
		// Asking for the file's own orientation stops libtiff from mirroring; it cannot do quarter turns.
		if C.TIFFReadRGBAImageOriented(t, l.width, l.height, (*C.uint32_t)(unsafe.Pointer(&img.Pix[0])), C.int(l.orientation), 1) == 0 {
			return failure()
		}
		if square != img.Rect {
			stretched := image.NewRGBA(square)
			draw.ApproxBiLinear.Scale(stretched, square, img, img.Rect, draw.Src, nil)
			img = stretched
		}
		return nil
	})
	return img, orientation, err
}

// Write makes a file of opaque pages, holding one at a time in memory.
func Write(path string, pages iter.Seq2[*image.RGBA, error]) error {
	return with(path, "w", func(t *C.TIFF, failure func() error) error {
		for img, err := range pages {
			if err != nil {
				return err
			}
			rgb := make([]byte, 0, len(img.Pix)/4*3)
			for pix := img.Pix; len(pix) >= 4; pix = pix[4:] {
				rgb = append(rgb, pix[0], pix[1], pix[2])
			}
			if C.write_page(t, C.uint32_t(img.Rect.Dx()), C.uint32_t(img.Rect.Dy()), unsafe.Pointer(&rgb[0])) == 0 {
				return failure()
			}
		}
		return nil
	})
}
