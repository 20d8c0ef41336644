// Command trainglyphs trains the network of internal/glyph on simulated print, and writes its weights.
//
// It needs the Debian font packages that internal/lab/synth lists, and names any that are missing.
// With libopenblas-dev and the build tag it takes three to four minutes:
//
//	go run -tags openblas ./internal/lab/cmd/trainglyphs
package main

import (
	"flag"
	"log"
	"os"

	"github.com/gridlens/gridlens/internal/lab/synth"
)

func main() {
	root := flag.String("fonts", "/usr/share", "the folder to search for fonts")
	out := flag.String("o", "internal/glyph/weights.bin", "the file to write")
	count := flag.Int("samples", 800_000, "how many tokens to draw")
	epochs := flag.Int("epochs", 5, "how many times to learn from each")
	seed := flag.Uint64("seed", 1, "the seed of everything random")
	flag.Parse()
	if err := run(*root, *out, *count, *epochs, *seed); err != nil {
		log.Fatal(err)
	}
}

func run(root, out string, count, epochs int, seed uint64) error {
	fonts, err := synth.Training.Load(root)
	if err != nil {
		return err
	}
	unseen, err := synth.Calibration.Load(root)
	if err != nil {
		return err
	}
	press := synth.NewPress(seed)
	samples := drawSamples(press, fonts, count)
	log.Printf("drew %d tokens in %d fonts", count, len(fonts))
	network := train(press.Rand, samples, epochs)
	calibrate(network, drawSamples(press, unseen, count/30+1))
	data, err := network.MarshalBinary()
	if err != nil {
		return err
	}
	if err := os.WriteFile(out+".part", data, 0o644); err != nil {
		return err
	}
	return os.Rename(out+".part", out)
}
