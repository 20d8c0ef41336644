package cv

import (
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"gocv.io/x/gocv"
)

// Tensor is planes of numbers, one after the other.
type Tensor struct {
	Planes, Height, Width int
	Values                []float32
}

// NewTensor returns planes of zeros.
func NewTensor(planes, height, width int) Tensor {
	return Tensor{planes, height, width, make([]float32, planes*height*width)}
}

// At returns one number.
func (t Tensor) At(plane, y, x int) float64 { return float64(t.Values[(plane*t.Height+y)*t.Width+x]) }

// Net is a neural network. It lasts as long as the process, and is safe for concurrent use.
type Net struct {
	mutex   sync.Mutex
	net     gocv.Net
	outputs []string
}

// LoadNet reads an ONNX model. A faulty one aborts the process, so it is only for those that are built in.
func LoadNet(model []byte, outputs ...string) *Net {
	net, err := gocv.ReadNetFromONNXBytes(model)
	if err != nil {
		panic(err)
	}
	return &Net{net: net, outputs: outputs}
}

// Run returns the outputs for an input, which must have a shape that the network takes.
func (n *Net) Run(input Tensor) []Tensor {
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&input.Values[0])), 4*len(input.Values))
	blob, err := gocv.NewMatWithSizesFromBytes([]int{1, input.Planes, input.Height, input.Width}, gocv.MatTypeCV32F, bytes)
	if err != nil {
		panic(err)
	}
	defer blob.Close()
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.net.SetInput(blob, "")
	var tensors []Tensor
	for _, mat := range n.net.ForwardLayers(n.outputs) {
		size := mat.Size()
		values, err := mat.DataPtrFloat32()
		if err != nil {
			panic(err)
		}
		tensors = append(tensors, Tensor{size[1], size[2], size[3], slices.Clone(values)})
		mat.Close()
	}
	runtime.KeepAlive(input.Values)
	return tensors
}
