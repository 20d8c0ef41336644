package batch

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Pages is a choice of pages, as ranges from first to last. With no ranges it holds every page.
type Pages [][2]int

// ParsePages reads a list such as "2-5,9,12-".
func ParsePages(text string) (Pages, error) {
	var pages Pages
	for part := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(part, "-")
		first, _ := strconv.Atoi(strings.TrimSpace(from))
		last := first
		if to = strings.TrimSpace(to); to != "" {
			last, _ = strconv.Atoi(to)
		} else if isRange {
			last = math.MaxInt
		}
		if first < 1 || last < first {
			return nil, fmt.Errorf("%.20q is not a page or a rising range of pages; write them as 2-5,9,12-", part)
		}
		pages = append(pages, [2]int{first, last})
	}
	return pages, nil
}

// of lists the chosen pages among so many, in order.
func (p Pages) of(count int) []int {
	var numbers []int
	for n := 1; n <= count; n++ {
		if len(p) == 0 || slices.ContainsFunc(p, func(r [2]int) bool { return r[0] <= n && n <= r[1] }) {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
