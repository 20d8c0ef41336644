package generate

import "github.com/gridlens/gridlens/puzzle"

func init() { add("yin-yang", recipe{attempt: yinYang}) }

func yinYang(m *maker) puzzle.Spec {
	s := newSketch("yin-yang", 8)
	if a := m.answer(s.spec()); a.Cells.Rows > 0 {
		s.clues = a.Cells
	}
	return m.thin(s.spec, removable(s.clues)...)
}
