package generate

import (
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("geradeweg", recipe{attempt: geradeweg})
}

func geradeweg(m *maker) puzzle.Spec {
	return m.fromTokens(newSketch("geradeweg", 9), func() string { return strconv.Itoa(1 + m.IntN(5)) })
}
