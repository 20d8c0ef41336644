package main

// matrix is stored row by row. If it is transposed, rows and columns still describe the storage.
type matrix struct {
	values        []float32
	rows, columns int
	transposed    bool
}

func newMatrix(rows, columns int) matrix {
	return matrix{values: make([]float32, rows*columns), rows: rows, columns: columns}
}

func (m matrix) row(i int) []float32 { return m.values[i*m.columns:][:m.columns] }

func (m matrix) transpose() matrix {
	m.transposed = !m.transposed
	return m
}

// width is the number of columns as multiplication sees them.
func (m matrix) width() int {
	if m.transposed {
		return m.rows
	}
	return m.columns
}
