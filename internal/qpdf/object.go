package qpdf

/*
#include <stdlib.h>
#include <qpdf/qpdf-c.h>
*/
import "C"

import "unsafe"

// Object is a value in a file. Names and keys start with a slash. Reading an object as what it is not gives nothing.
type Object struct {
	file   *File
	handle C.qpdf_oh
}

// Parse makes an object of PDF syntax that holds no reference.
func (f *File) Parse(syntax string) Object { return Object{f, C.qpdf_oh_parse(f.data, text(syntax))} }

// Array makes an array.
func (f *File) Array(items ...Object) Object {
	array := Object{f, C.qpdf_oh_new_array(f.data)}
	for _, item := range items {
		C.qpdf_oh_append_item(f.data, array.handle, item.handle)
	}
	return array
}

// Stream makes a stream, with the entries of a dictionary in PDF syntax.
func (f *File) Stream(dictionary string, data []byte) Object {
	stream, null := Object{f, C.qpdf_oh_new_stream(f.data)}, C.qpdf_oh_new_null(f.data)
	data = append(data[:len(data):len(data)], '\n')
	C.qpdf_oh_replace_stream_data(f.data, stream.handle, (*C.uchar)(&data[0]), C.size_t(len(data)), null, null)
	f.Parse(dictionary).copyTo(stream)
	return stream
}

// Indirect returns a reference to an object.
func (o Object) Indirect() Object {
	return Object{o.file, C.qpdf_make_indirect_object(o.file.data, o.handle)}
}

func (o Object) dictionary() C.qpdf_oh {
	if C.qpdf_oh_is_stream(o.file.data, o.handle) == C.QPDF_TRUE {
		return C.qpdf_oh_get_dict(o.file.data, o.handle)
	}
	return o.handle
}

// Get returns an entry of a dictionary or a stream.
func (o Object) Get(key string) Object {
	return Object{o.file, C.qpdf_oh_get_key_if_dict(o.file.data, o.dictionary(), text(key))}
}

// Set puts an entry in a dictionary or a stream, and returns that.
func (o Object) Set(key string, value Object) Object {
	C.qpdf_oh_replace_key(o.file.data, o.dictionary(), text(key), value.handle)
	return o
}

// Clone returns a new dictionary with the same entries.
func (o Object) Clone() Object {
	clone := o.file.Parse("<<>>")
	o.copyTo(clone)
	return clone
}

func (o Object) copyTo(other Object) {
	data := o.file.data
	if C.qpdf_oh_is_dictionary(data, o.handle) == C.QPDF_FALSE {
		return
	}
	for C.qpdf_oh_begin_dict_key_iter(data, o.handle); C.qpdf_oh_dict_more_keys(data) == C.QPDF_TRUE; {
		key := C.GoString(C.qpdf_oh_dict_next_key(data))
		other.Set(key, o.Get(key))
	}
}

// IsNull reports whether an object is null, as a missing entry is.
func (o Object) IsNull() bool { return C.qpdf_oh_is_null(o.file.data, o.handle) == C.QPDF_TRUE }

// Is reports whether an object is a name.
func (o Object) Is(name string) bool {
	return C.qpdf_oh_is_name_and_equals(o.file.data, o.handle, text(name)) == C.QPDF_TRUE
}

// Number returns an object's value, or 0.
func (o Object) Number() float64 {
	var value C.double
	C.qpdf_oh_get_value_as_number(o.file.data, o.handle, &value)
	return float64(value)
}

// Items returns the items of an array, nothing for null, and any other object alone.
func (o Object) Items() []Object {
	if o.IsNull() {
		return nil
	}
	data := o.file.data
	array := C.qpdf_oh_wrap_in_array(data, o.handle)
	items := make([]Object, C.qpdf_oh_get_array_n_items(data, array))
	for i := range items {
		items[i] = Object{o.file, C.qpdf_oh_get_array_item(data, array, C.int(i))}
	}
	return items
}

// Content returns the operators that draw a page.
func (o Object) Content() ([]byte, error) {
	var data *C.uchar
	var size C.size_t
	C.qpdf_oh_get_page_content_data(o.file.data, o.handle, &data, &size) //nolint:gocritic // It is cgo's own check of the pointer.
	defer C.free(unsafe.Pointer(data))
	return append([]byte(nil), unsafe.Slice((*byte)(data), size)...), o.file.failure()
}

// Unit returns how many points a unit of a page's boxes and content is.
func (o Object) Unit() float64 {
	if unit := o.Get("/UserUnit").Number(); unit > 0 {
		return unit
	}
	return 1
}
