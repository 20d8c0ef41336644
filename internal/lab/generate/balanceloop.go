package generate

import (
	"strconv"

	"github.com/gridlens/gridlens/puzzle"
)

func init() {
	add("balance-loop",
		recipe{attempt: balanceLoop},
		recipe{optimize: true, attempt: loosened(balanceLoop)},
	)
}

func balanceLoop(m *maker) puzzle.Spec {
	return m.fromTokens(newSketch("balance-loop", 8), func() string {
		if m.IntN(3) == 0 {
			return m.toneToken()
		}
		return m.toneToken() + strconv.Itoa(2+m.IntN(6))
	})
}
