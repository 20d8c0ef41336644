package genre

import "slices"

// Variant is an extra rule that some genres can take.
type Variant struct {
	Name    string   `json:"name"`
	Title   string   `json:"title"`
	Aliases []string `json:"aliases,omitempty"`
	Rules   string   `json:"rules"`
}

var variants = []Variant{
	{"anti-king", "Anti-King", nil, "Cells that touch, even at a corner, never hold the same digit."},
	{"anti-knight", "Anti-Knight", nil, "Cells a knight's move apart never hold the same digit."},
	{"arrow", "Arrow", []string{"Arrows"}, "The digits along an arrow add up to the one in its circle. They may repeat where the other rules allow."},
	{"black-ice", "Black Ice", nil, "The ice is hidden. A number stands on ice and counts the ice among its own cell and the eight around it; " +
		"every ice cell is counted by some number. Every arrow but IN and OUT starts on ice, and an arrow starts in every patch."},
	{"clone", "Clone", []string{"Clones"}, "Two dotted cages of the same shape, the same way up, hold the same in matching cells."},
	{"consecutive", "Consecutive", nil, "A white dot or a bar marks neighbours that differ by 1. Every such pair is marked."},
	{"consecutive-pairs", "Consecutive Pairs", nil, "A white dot or a bar marks neighbours that differ by 1. Not every such pair need be marked."},
	{"diagonal", "Diagonal", []string{"Sudoku X", "Diagonals"}, "No digit repeats on either long diagonal."},
	{"drive-thru", "Drive-Thru", []string{"Drive Through"}, "Stretches of the border with the same markers are portals: the path leaves by one " +
		"and comes back at the like place of the other, counted the way the markers point. Ice patches reach through them too."},
	{"even-odd", "Even/Odd", []string{"Odd/Even"}, "A cell with a grey square has an even value, and one with a grey circle an odd value."},
	{"extra-regions", "Extra Regions", []string{"Extra Region"}, "Each dotted cage obeys the genre's rule for a bold region as well."},
	{"first-seen", "First Seen", nil, "An outside number gives the length of the nearest run of shaded cells in its row or column."},
	{"inequality", "Inequality", []string{"Greater Than"}, "A sign between two cells points at the one with the smaller value."},
	{"killer", "Killer", nil, "The digits in a dotted cage all differ, and add up to the number in its corner."},
	{"kropki", "Kropki", nil, "A white dot marks neighbours that differ by 1, and a black dot neighbours of which one is twice the other. " +
		"Either may join 1 and 2. Every such pair is marked."},
	{"kropki-pairs", "Kropki Pairs", nil, "A white dot marks neighbours that differ by 1, and a black dot neighbours of which one is twice the other. " +
		"Not every such pair need be marked."},
	{"non-consecutive", "Non-Consecutive", nil, "Numbers in cells that share an edge never differ by exactly 1."},
	{"palindrome", "Palindrome", []string{"Palindromes"}, "The cells along a grey line read the same from either end."},
	{"quadruples", "Quadruples", []string{"Quadruple"}, "The four cells around a circled corner hold each of its digits, as often as it lists them."},
	{"regions", "Regions", nil, "A number in a bold region tells how many of that region's cells are shaded."},
	{"thermo", "Thermo", []string{"Thermometer", "Thermometers"}, "Values rise strictly from a thermometer's bulb to its tip."},
	{"tight-fit", "Tight Fit", nil, "A cell split by a slash holds two entries. Their order within the cell does not matter."},
	{"world-tour", "World Tour", nil, "The path visits every cell that is not ice."},
	{"x-sums", "X-Sums", []string{"X-Sum"}, "An outside number is the sum of the nearest X values in its row or column, where X is the nearest value."},
	{"xv", "XV", nil, "X marks neighbours that add up to 10, and V neighbours that add up to 5. Every such pair is marked."},
}

// Variants lists the variants by name.
func Variants() []Variant { return slices.Clone(variants) }

// FindVariant returns the variant with a name or alias, whatever its case, spaces and hyphens.
func FindVariant(name string) (Variant, bool) {
	matches := func(other string) bool { return Fold(other) == Fold(name) }
	for _, v := range variants {
		if matches(v.Name) || slices.ContainsFunc(v.Aliases, matches) || slices.ContainsFunc(translations[v.Name], matches) {
			return v, true
		}
	}
	return Variant{}, false
}
