package simulate

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/gridlens/gridlens/internal/paint"
	"github.com/gridlens/gridlens/puzzle"
)

// Style is one imaginary publisher's way of printing.
type Style struct {
	Name string
	Cell int // a cell's side in pixels

	font string // a file under /usr/share/fonts; none for the built-in font

	text, thin, bold, dot float64     // sizes in cells
	inner                 puzzle.Kind // what thin lines become; 0 leaves them as the genre draws them
	dashes                float64     // in a cell's length

	ink, grid, grey, ice, paper uint32 // 0xRRGGBB
}

const white = 0xffffff

// Plain is the style of the project's own clean boards. It needs no font from the system.
func Plain() Style { return Style{Name: "plain", Cell: 56} }

// Styles lists the styles, Plain first. The others use the fonts of Debian's fonts-dejavu-core,
// fonts-liberation and fonts-urw-base35.
func Styles() []Style {
	const solid, dashed = puzzle.GridLine, puzzle.DashedLine
	return []Style{
		Plain(),
		{"contest", 60, "LiberationSans-Regular.ttf", 0.7, 0.02, 0.09, 0.16, dashed, 4, 0, 0, 0xcccccc, 0xc0e0ff, white},
		{"newspaper", 44, "NimbusSans-Bold.otf", 0.74, 0.03, 0.1, 0.18, solid, 5, 0x202020, 0x202020, 0xaaa8a0, 0xb8b6ae, 0xece7d8},
		{"textbook", 64, "NimbusRoman-Regular.otf", 0.72, 0.014, 0.05, 0.1, solid, 5, 0, 0x606060, 0xd0d0d0, 0xb0d8ff, white},
		{"screen", 36, "DejaVuSans.ttf", 0.64, 0.028, 0.085, 0.17, 0, 6, 0, 0x909090, 0xc0c0c0, 0xc0e0ff, white},
		{"heavy", 72, "DejaVuSans-Bold.ttf", 0.62, 0.05, 0.14, 0.22, solid, 5, 0, 0, 0xa8a8a8, 0x98c8f0, white},
		{"hairline", 90, "URWGothic-Book.otf", 0.58, 0.011, 0.04, 0.08, 0, 8, 0, 0x707070, 0xdadada, 0xd4ecff, white},
		{"magazine", 56, "P052-Bold.otf", 0.7, 0.025, 0.08, 0.14, solid, 5, 0x14285a, 0x5878b0, 0xc4cadc, 0xb4dcf0, 0xfffbea},
		{"typewriter", 52, "LiberationMono-Bold.ttf", 0.7, 0.028, 0.08, 0.14, dashed, 3, 0x181818, 0x404040, 0xbcbcbc, 0xc8c8c8, 0xf8f8f4},
		{"schoolbook", 48, "C059-Roman.otf", 0.68, 0.03, 0.09, 0.15, dashed, 9, 0, 0x303030, 0xc8c8c8, 0xbce4f4, white},
		{"narrow", 42, "NimbusSansNarrow-Regular.otf", 0.8, 0.024, 0.075, 0.13, solid, 5, 0, 0xa0a0a0, 0xc8c8c8, 0xc8e0f8, white},
		{"sepia", 58, "URWBookman-Light.otf", 0.62, 0.022, 0.07, 0.13, 0, 5, 0x40240c, 0x806040, 0xcdb894, 0xb4c8c8, 0xf6ead0},
		{"large-print", 120, "LiberationSerif-Bold.ttf", 0.8, 0.025, 0.075, 0.14, 0, 6, 0, 0, 0xbebebe, 0xb0d4ff, white},
		{"thumbnail", 26, "LiberationSans-Bold.ttf", 0.72, 0.04, 0.115, 0.19, solid, 4, 0, 0x606060, 0xc0c0c0, 0xb8dcff, white},
		{"dark-mode", 50, "DejaVuSansMono.ttf", 0.66, 0.024, 0.08, 0.15, 0, 5, 0xececec, 0x8a8a8a, 0x585858, 0x2c4c6c, 0x1c1c1e},
	}
}

// StyleNamed returns one of Styles.
func StyleNamed(name string) (Style, error) {
	styles := Styles()
	if i := slices.IndexFunc(styles, func(s Style) bool { return s.Name == name }); i >= 0 {
		return styles[i], nil
	}
	return Style{}, fmt.Errorf("no style is called %q", name)
}

func (s Style) look() (paint.Style, error) {
	look := paint.Print()
	if s.font == "" {
		return look, nil
	}
	look.TextSize, look.Thin, look.Bold, look.Dot, look.Dashes = s.text, s.thin, s.bold, s.dot, s.dashes
	look.Ink, look.Shade, look.Grid = paint.RGB(s.ink), paint.RGB(s.ink), paint.RGB(s.grid)
	look.Grey, look.Ice, look.Paper = paint.RGB(s.grey), paint.RGB(s.ice), paint.RGB(s.paper)
	paths, err := filepath.Glob("/usr/share/fonts/*/*/" + s.font)
	if len(paths) == 0 {
		return look, cmp.Or(err, fmt.Errorf("the style %s needs the font %s, which `make setup` installs", s.Name, s.font))
	}
	data, err := os.ReadFile(paths[0])
	if err == nil {
		look.Font, err = paint.ParseFont(data)
	}
	return look, err
}
