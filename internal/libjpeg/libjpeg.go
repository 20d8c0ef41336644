// Package libjpeg wraps libjpeg-turbo, which decodes more kinds of JPEG than Go's own package, faster, and with no copy.
package libjpeg

/*
#cgo LDFLAGS: -ljpeg
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <jpeglib.h>
#include <jerror.h>

typedef struct {
	struct jpeg_decompress_struct info;
	struct jpeg_error_mgr errors;
	jmp_buf failed;
	char complaint[JMSG_LENGTH_MAX];
	int lost_scan, lost_row; // where the library began to make up pixels, if lost_scan is not 0
	int cut_off;             // the data has no end marker
} decoder;

static void give_up(j_common_ptr info) {
	info->err->format_message(info, ((decoder *)info)->complaint);
	longjmp(((decoder *)info)->failed, 1);
}

static void note_warning(j_common_ptr info, int level) {
	decoder *d = (decoder *)info;
	if (level >= 0 || d->lost_scan) return;
	switch (info->err->msg_code) {
	case JWRN_JPEG_EOF: // A Huffman decoder reads ahead, and warns again when it really lacks bits.
		d->cut_off = 1;
		if (!d->info.arith_code) return;
	case JWRN_HIT_MARKER: case JWRN_MUST_RESYNC: case JWRN_HUFF_BAD_CODE: case JWRN_ARITH_BAD_CODE:
		d->lost_scan = d->info.input_scan_number;
		d->lost_row = d->info.input_iMCU_row;
		info->err->format_message(info, d->complaint);
	}
}

static int read_header(decoder *d, unsigned char *data, size_t size) {
	d->info.err = jpeg_std_error(&d->errors);
	d->errors.error_exit = give_up;
	d->errors.emit_message = note_warning;
	if (setjmp(d->failed)) return 0;
	jpeg_create_decompress(&d->info);
	jpeg_mem_src(&d->info, data, size);
	jpeg_save_markers(&d->info, JPEG_APP0 + 1, 0xffff);
	jpeg_read_header(&d->info, TRUE);
	return 1;
}

// read_pixels stops at the last row, since what follows it cannot change the picture.
static int read_pixels(decoder *d, unsigned char *pixels) {
	if (setjmp(d->failed)) return 0;
	d->info.out_color_space = d->info.num_components == 4 ? JCS_CMYK : JCS_EXT_RGBA;
	d->info.do_fancy_upsampling = FALSE; // as in Go's package
	jpeg_start_decompress(&d->info);
	while (d->info.output_scanline < d->info.image_height) {
		JSAMPROW row = pixels + (size_t)4 * d->info.image_width * d->info.output_scanline;
		jpeg_read_scanlines(&d->info, &row, 1);
	}
	return 1;
}

// lacks_scans reports whether the data ran out before some colour or level of detail was begun.
static int lacks_scans(decoder *d) {
	for (int c = 0; c < d->info.num_components; c++) {
		if (!d->info.comp_info[c].quant_table) return 1;
		for (int k = 0; (d->cut_off || d->lost_scan) && d->info.coef_bits && k < DCTSIZE2; k++)
			if (d->info.coef_bits[c][k]) return 1;
	}
	return 0;
}
*/
import "C"

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"runtime"
	"unsafe"
)

// Picture is a decoded JPEG.
type Picture struct {
	Image *image.RGBA // opaque, in the order that the file has its pixels
	Exif  []byte      // from its TIFF header on, or nil
	CMYK  bool        // the file has inks, whose colours on a screen are only estimated
}

// Decode reads a JPEG. It bears with stray bytes and a missing end, but not with the loss of a real part of the picture.
// It asks allow before it allocates.
func Decode(data []byte, allow func(width, height int) error) (Picture, error) {
	// An unfinished copy may be filled up with zeros, which would decode.
	trimmed := bytes.TrimRight(data, "\x00")
	picture, _, err := decode(trimmed, allow)
	if err != nil && len(trimmed) < len(data) {
		// Blank paper may be coded as zeros too, but those end where the picture does.
		if whole, spare, err := decode(data, allow); err == nil && spare < 8 {
			return whole, nil
		}
	}
	return picture, err
}

// decode also counts the bytes that follow the last pixel's.
func decode(data []byte, allow func(width, height int) error) (p Picture, spare int, err error) {
	if len(data) == 0 {
		return Picture{}, 0, errors.New("it is empty")
	}
	var pinned runtime.Pinner
	pinned.Pin(&data[0])
	defer pinned.Unpin()
	d := (*C.decoder)(C.calloc(1, C.sizeof_decoder))
	defer C.free(unsafe.Pointer(d))
	defer C.jpeg_destroy_decompress(&d.info) //nolint:gocritic // It is cgo's own check of the pointer.

	if C.read_header(d, (*C.uchar)(&data[0]), C.size_t(len(data))) == 0 {
		return Picture{}, 0, complaint(d)
	}
	width, height := int(d.info.image_width), int(d.info.image_height)
	if err := allow(width, height); err != nil {
		return Picture{}, 0, err
	}
	p = Picture{image.NewRGBA(image.Rect(0, 0, width, height)), exifOf(d), d.info.num_components == 4}
	switch {
	case C.read_pixels(d, (*C.uchar)(&p.Image.Pix[0])) == 0 || lostMuch(d):
		return Picture{}, 0, complaint(d)
	case C.lacks_scans(d) != 0:
		return Picture{}, 0, errors.New("its last scans are missing")
	case p.CMYK:
		inksToRGB(p.Image.Pix, d.info.saw_Adobe_marker != 0)
	}
	return p, int(d.info.src.bytes_in_buffer), nil
}

func complaint(d *C.decoder) error { return errors.New(C.GoString(&d.complaint[0])) }

// lostMuch reports whether more was made up than a sliver along the bottom, where a few bytes may stand for much blank paper.
func lostMuch(d *C.decoder) bool {
	rows, share := d.info.total_iMCU_rows, C.JDIMENSION(32)
	if d.info.progressive_mode != 0 && d.info.Ah != 0 { // The scan only adds a last bit to pixels that are known.
		share = 4
	}
	return d.lost_scan != 0 && (d.lost_scan != d.info.input_scan_number || rows-C.JDIMENSION(d.lost_row) > 1+rows/share)
}

func exifOf(d *C.decoder) []byte {
	for marker := d.info.marker_list; marker != nil; marker = marker.next {
		if block, ok := bytes.CutPrefix(C.GoBytes(unsafe.Pointer(marker.data), C.int(marker.data_length)), []byte("Exif\x00\x00")); ok {
			return block
		}
	}
	return nil
}

// inksToRGB works in place. Files with Adobe's marker store their inks inverted.
func inksToRGB(pix []byte, inverted bool) {
	var flip byte
	if inverted {
		flip = 255
	}
	for ; len(pix) >= 4; pix = pix[4:] {
		r, g, b := color.CMYKToRGB(pix[0]^flip, pix[1]^flip, pix[2]^flip, pix[3]^flip)
		*(*[4]byte)(pix) = [4]byte{r, g, b, 255}
	}
}
