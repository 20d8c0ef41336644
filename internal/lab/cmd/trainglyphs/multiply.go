//go:build !openblas

package main

// multiply sets product to a times b.
func multiply(product, a, b matrix) {
	clear(product.values)
	for i := range product.rows {
		row := product.row(i)
		for k := range a.width() {
			scale := a.at(i, k)
			for j := range row {
				row[j] += scale * b.at(k, j)
			}
		}
	}
}

func (m *matrix) at(row, column int) float32 {
	if m.transposed {
		row, column = column, row
	}
	return m.values[row*m.columns+column]
}
