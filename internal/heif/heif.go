// Package heif wraps libheif, which decodes HEIC and AVIF.
package heif

/*
#cgo LDFLAGS: -lheif
#include <stdlib.h>
#include <libheif/heif.h>

static void start(void) {
#if LIBHEIF_HAVE_VERSION(1, 13, 0)
	heif_init(NULL); // finds the decoders, where they are plugins
#endif
}

static heif_item_id exif_id(const struct heif_image_handle *handle) {
	heif_item_id id = 0;
	heif_image_handle_get_list_of_metadata_block_IDs(handle, "Exif", &id, 1);
	return id;
}
*/
import "C"

import (
	"errors"
	"image"
	"runtime"
	"strings"
	"sync"
	"unsafe"
)

var start = sync.OnceFunc(func() { C.start() })

// Decode returns a file's primary picture, turned as its container says. If that says nothing, it returns the EXIF data
// too, which may. It asks allow before it allocates, and may change data.
func Decode(data []byte, allow func(width, height int) error) (img image.Image, exif []byte, err error) {
	if len(data) == 0 {
		return nil, nil, errors.New("it is empty")
	}
	start()
	var pinned runtime.Pinner
	pinned.Pin(&data[0])
	defer pinned.Unpin()

	handle, err := primary(data)
	if err != nil && dropSideImages(data) {
		handle, err = primary(data)
	}
	if err != nil {
		return nil, nil, err
	}
	defer C.heif_image_handle_release(handle)
	if err := allow(int(C.heif_image_handle_get_width(handle)), int(C.heif_image_handle_get_height(handle))); err != nil {
		return nil, nil, err
	}
	if !statesTurn(data) {
		exif = exifOf(handle)
	}
	img, err = pixels(handle)
	return img, exif, err
}

// primary returns a handle that goes on reading from data.
func primary(data []byte) (*C.struct_heif_image_handle, error) {
	file := C.heif_context_alloc()
	defer C.heif_context_free(file) // the handle has a share in it
	if err := failure(C.heif_context_read_from_memory_without_copy(file, unsafe.Pointer(&data[0]), C.size_t(len(data)), nil)); err != nil {
		return nil, err
	}
	var handle *C.struct_heif_image_handle
	err := failure(C.heif_context_get_primary_image_handle(file, &handle)) //nolint:gocritic // It is cgo's own check of the pointer.
	return handle, err
}

func pixels(handle *C.struct_heif_image_handle) (image.Image, error) {
	options := C.heif_decoding_options_alloc()
	defer C.heif_decoding_options_free(options)
	options.convert_hdr_to_8bit = 1
	var decoded *C.struct_heif_image
	if err := failure(C.heif_decode_image(handle, &decoded, C.heif_colorspace_RGB, C.heif_chroma_interleaved_RGBA, options)); err != nil { //nolint:gocritic // As above.
		return nil, err
	}
	defer C.heif_image_release(decoded)
	var stride C.int
	plane := C.heif_image_get_plane_readonly(decoded, C.heif_channel_interleaved, &stride)
	w, h := int(C.heif_image_get_width(decoded, C.heif_channel_interleaved)), int(C.heif_image_get_height(decoded, C.heif_channel_interleaved))
	if plane == nil || w < 1 || h < 1 || int(stride) < 4*w {
		return nil, errors.New("it has no pixels")
	}
	rows, img := unsafe.Slice((*byte)(plane), h*int(stride)), image.NewRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		copy(img.Pix[y*img.Stride:], rows[y*int(stride):][:4*w])
	}
	if C.heif_image_handle_has_alpha_channel(handle) != 0 && C.heif_image_handle_is_premultiplied_alpha(handle) == 0 {
		return (*image.NRGBA)(img), nil
	}
	return img, nil
}

// exifOf returns the picture's EXIF data from its TIFF header on, or nil.
func exifOf(handle *C.struct_heif_image_handle) []byte {
	id := C.exif_id(handle)
	block := make([]byte, C.heif_image_handle_get_metadata_size(handle, id))
	if len(block) == 0 || failure(C.heif_image_handle_get_metadata(handle, id, unsafe.Pointer(&block[0]))) != nil {
		return nil
	}
	return afterOffset(block)
}

func failure(e C.struct_heif_error) error {
	if e.code == C.heif_error_Ok {
		return nil
	}
	return errors.New(strings.TrimSpace(C.GoString(e.message)))
}

// CheckDecoders returns an error if libheif lacks the decoder for HEIC or AVIF, as it may where those are plugins.
func CheckDecoders() error {
	start()
	switch {
	case C.heif_have_decoder_for_format(C.heif_compression_HEVC) == 0:
		return errors.New("libheif has no HEVC decoder")
	case C.heif_have_decoder_for_format(C.heif_compression_AV1) == 0:
		return errors.New("libheif has no AV1 decoder")
	}
	return nil
}
