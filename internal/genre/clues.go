package genre

// Clues says what a person needs in order to enter the clues of a genre, or those that a variant adds. Both lists have spaces between their items.
type Clues struct {
	// Keys make up the tokens. Any item but these is a whole token:
	//	9    a number that is one digit, or else no more than the board's side
	//	99   any number
	//	A-Z  a letter
	//	oN   a sign before a number, and N> one after it
	//	N,N  a sign between numbers or letters
	//	&^   a sign that joins others of its kind
	Keys string `json:"keys"`
	// Fields are those of a puzzle.Spec, by their names in JSON. "sides" stands for all four.
	Fields string `json:"fields"`
}

var variantClues = map[string]Clues{
	"arrow":             {Fields: "sum_arrows"},
	"black-ice":         {Keys: "9 ?"},
	"clone":             {Fields: "clones"},
	"consecutive":       {Fields: "white_dots"},
	"consecutive-pairs": {Fields: "white_dots"},
	"drive-thru":        {Fields: "portals"},
	"even-odd":          {Fields: "even odd"},
	"extra-regions":     {Fields: "extra_regions"},
	"inequality":        {Fields: "inequalities"},
	"killer":            {Fields: "cages"},
	"kropki":            {Fields: "white_dots black_dots"},
	"kropki-pairs":      {Fields: "white_dots black_dots"},
	"palindrome":        {Fields: "palindromes"},
	"quadruples":        {Fields: "quadruples"},
	"regions":           {Keys: "99", Fields: "regions"},
	"thermo":            {Fields: "thermometers"},
	"tight-fit":         {Keys: "N/N", Fields: "split"},
	"x-sums":            {Fields: "sides"},
	"xv":                {Fields: "x v"},
}

// Clues returns what the variant adds to its genre's.
func (v Variant) Clues() Clues { return variantClues[v.Name] }
