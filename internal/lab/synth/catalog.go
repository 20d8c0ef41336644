package synth

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Catalog names font files, without their extensions, by the Debian package that has them.
// A file that is named twice is drawn twice as often.
type Catalog map[string]string

// The three catalogs share no package.
var (
	// Training is what the network learns from.
	Training = Catalog{
		"fonts-adf-gillius":       "GilliusADF-Regular GilliusADF-Bold GilliusADFNo2-Regular GilliusADFNo2-BoldCond",
		"fonts-b612":              "B612-Regular B612Mono-Bold",
		"fonts-breip":             "Breip",
		"fonts-cantarell":         "Cantarell-Regular Cantarell-ExtraBold",
		"fonts-cmu":               "cmunrm cmunbx cmunss cmunsx cmunorm cmunbmr cmuntt",
		"fonts-comfortaa":         "Comfortaa-Regular Comfortaa-Bold",
		"fonts-comic-neue":        "ComicNeue-Regular ComicNeue-Bold ComicNeue-Bold ComicNeue-Light",
		"fonts-crosextra-carlito": "Carlito-Regular Carlito-Regular Carlito-Bold Carlito-Bold Carlito-Italic",
		"fonts-dejavu-core":       "DejaVuSans DejaVuSans DejaVuSans-Bold DejaVuSerif DejaVuSerif-Bold DejaVuSansMono DejaVuSansMono-Bold",
		"fonts-dejavu-extra":      "DejaVuSansCondensed DejaVuSansCondensed-Bold DejaVuSans-ExtraLight DejaVuSerifCondensed",
		"fonts-dkg-handwriting":   "dkg dkgBd",
		"fonts-ebgaramond":        "EBGaramond12-Regular",
		"fonts-firacode":          "FiraCode-Regular FiraCode-Bold",
		"fonts-humor-sans":        "Humor-Sans",
		"fonts-inconsolata":       "Inconsolata",
		"fonts-ipafont-gothic":    "ipag ipagp",
		"fonts-jura":              "Jura-Bold",
		"fonts-lato":              "Lato-Regular Lato-Light Lato-Bold Lato-Black",
		"fonts-league-spartan":    "LeagueSpartan-Regular LeagueSpartan-Bold LeagueSpartan-Light",
		"fonts-liberation2": "LiberationSans-Regular LiberationSans-Regular LiberationSans-Regular LiberationSans-Bold LiberationSans-Bold " +
			"LiberationSans-Italic LiberationSerif-Regular LiberationSerif-Regular LiberationSerif-Bold LiberationSerif-Italic " +
			"LiberationMono-Regular LiberationMono-Bold",
		"fonts-linuxlibertine":    "LinLibertine_R LinLibertine_RB LinBiolinum_R LinBiolinum_RB",
		"fonts-lmodern":           "lmroman10-regular lmroman17-regular lmroman7-regular lmroman12-bold lmsans10-regular lmsans17-regular lmsansdemicond10-regular",
		"fonts-mplus":             "Mplus1-Regular Mplus1-Bold Mplus2-Medium Mplus2-Black",
		"fonts-oldstandard":       "OldStandard-Regular OldStandard-Bold",
		"fonts-open-sans":         "OpenSans-Regular OpenSans-Light OpenSans-Semibold OpenSans-Bold OpenSans-ExtraBold OpenSans-CondBold OpenSans-CondLight",
		"fonts-play":              "Play-Regular Play-Bold",
		"fonts-quicksand":         "Quicksand-Regular Quicksand-Bold",
		"fonts-roboto-slab":       "RobotoSlab-Regular RobotoSlab-Bold",
		"fonts-roboto-unhinted":   "Roboto-Regular Roboto-Light Roboto-Medium Roboto-Black RobotoCondensed-Regular RobotoCondensed-Bold",
		"fonts-sil-andika":        "Andika-Regular Andika-Bold",
		"fonts-vollkorn":          "Vollkorn-Regular Vollkorn-Bold",
		"fonts-wine":              "tahoma tahomabd",
		"fonts-yanone-kaffeesatz": "YanoneKaffeesatz-Regular",
		"fonts-urw-base35": "NimbusSans-Regular NimbusSans-Regular NimbusSans-Bold NimbusSans-Bold NimbusSans-BoldItalic NimbusSansNarrow-Regular " +
			"NimbusSansNarrow-Bold NimbusRoman-Regular NimbusRoman-Bold NimbusMonoPS-Regular NimbusMonoPS-Bold C059-Roman C059-Bold " +
			"P052-Roman P052-Bold URWBookman-Light URWBookman-Demi URWGothic-Book URWGothic-Book URWGothic-Demi",
	}
	// Calibration sets how sure the network may be of a typeface that it has not seen.
	Calibration = Catalog{
		"fonts-cabin":      "Cabin-Regular Cabin-Bold",
		"fonts-clear-sans": "ClearSans-Regular ClearSans-Bold",
		"fonts-sil-charis": "CharisSIL-Regular CharisSIL-Bold",
		"fonts-tuffy":      "Tuffy Tuffy_Bold",
	}
	// HeldOut is only for measuring.
	HeldOut = Catalog{
		"fonts-adf-universalis":   "UniversalisADFStd-Regular UniversalisADFStd-BoldCond",
		"fonts-crosextra-caladea": "Caladea-Regular Caladea-Bold",
		"fonts-karla":             "Karla-Regular Karla-Bold",
		"fonts-manrope":           "Manrope-Light Manrope-Bold",
		"fonts-oxygen":            "Oxygen-Sans OxygenMono-Regular",
		"fonts-paratype":          "PTS55F PTS75F PTN57F PTF55F PTF75F",
	}
)

// Load reads the catalog's fonts from anywhere under a folder, such as /usr/share.
func (c Catalog) Load(root string) ([]*Font, error) {
	paths := map[string]string{}
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if ext := filepath.Ext(path); err == nil && entry.Type().IsRegular() && (ext == ".ttf" || ext == ".otf") {
			paths[strings.TrimSuffix(entry.Name(), ext)] = path
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	var fonts []*Font
	var faults []error
	for _, pkg := range slices.Sorted(maps.Keys(c)) {
		for name := range strings.FieldsSeq(c[pkg]) {
			if paths[name] == "" {
				faults = append(faults, fmt.Errorf("font %s: it is not under %s; install %s", name, root, pkg))
				continue
			}
			data, err := os.ReadFile(paths[name])
			if err != nil {
				return nil, err
			}
			font, err := ParseFont(name, data)
			fonts, faults = append(fonts, font), append(faults, err)
		}
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	return fonts, nil
}
