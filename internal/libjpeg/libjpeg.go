// Package libjpeg wraps libjpeg-turbo, which decodes a photo several times faster than Go's own package, and with no copy.
package libjpeg

/*
#cgo LDFLAGS: -ljpeg
#include <setjmp.h>
#include <stdio.h>
#include <jpeglib.h>

static void give_up(j_common_ptr info) { longjmp(*(jmp_buf *)info->client_data, 1); }

// A warning means that the library is about to make up pixels.
static void give_up_on_warning(j_common_ptr info, int level) {
	if (level < 0) give_up(info);
}

static int decode(unsigned char *data, size_t size, unsigned char *rgba, size_t width, size_t height) {
	struct jpeg_error_mgr errors;
	jmp_buf failed;
	struct jpeg_decompress_struct info = {.err = jpeg_std_error(&errors), .client_data = &failed};
	errors.error_exit = give_up;
	errors.emit_message = give_up_on_warning;
	if (setjmp(failed)) {
		jpeg_destroy_decompress(&info);
		return 0;
	}
	jpeg_create_decompress(&info);
	jpeg_mem_src(&info, data, size);
	jpeg_read_header(&info, TRUE);
	if (info.image_width != width || info.image_height != height) give_up((j_common_ptr)&info);
	info.out_color_space = JCS_EXT_RGBA;
	info.do_fancy_upsampling = FALSE; // as in Go's package
	jpeg_start_decompress(&info);
	while (info.output_scanline < height) {
		JSAMPROW row = rgba + 4 * width * info.output_scanline;
		jpeg_read_scanlines(&info, &row, 1);
	}
	jpeg_finish_decompress(&info);
	jpeg_destroy_decompress(&info);
	return 1;
}
*/
import "C"

import "image"

// Decode returns the opaque pixels of a JPEG whose size the caller has checked.
// It returns nil for CMYK, for another size, and for a file with any flaw.
func Decode(data []byte, width, height int) *image.RGBA {
	if len(data) == 0 || width < 1 || height < 1 {
		return nil
	}
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	if C.decode((*C.uchar)(&data[0]), C.size_t(len(data)), (*C.uchar)(&img.Pix[0]), C.size_t(width), C.size_t(height)) == 0 {
		return nil
	}
	return img
}
