package generate

var divisionKinds = []Kind{
	{"fillomino", "Fillomino", fillomino},
	{"fillomino-optimizer", "Fillomino (Optimizer)", fillominoOptimizer},
	{"fillomino-x-sums", "Fillomino (X-Sums)", fillominoXSums},
	{"five-cells", "Five Cells", fiveCells},
	{"pentominous", "Pentominous", pentominous},
	{"pentominous-thermo", "Pentominous (Thermo)", pentominousThermo},
	{"pentopia", "Pentopia", pentopia},
	{"pentopia-optimizer", "Pentopia (Optimizer)", pentopiaOptimizer},
	{"square-jam", "Square Jam", squareJam},
	{"square-jam-inequality", "Square Jam (Inequality)", squareJamInequality},
}
