package main

import (
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"

	"github.com/gridlens/gridlens/internal/lab/simulate"
)

func printed(puzzles, kind, styleName string) (simulate.Picture, error) {
	p, err := load(puzzles, kind)
	if err != nil {
		return simulate.Picture{}, err
	}
	style, err := simulate.StyleNamed(styleName)
	if err != nil {
		return simulate.Picture{}, err
	}
	return style.Print(p.Genre.Title, p.Spec, p.Puzzle.Clues())
}

func writePrint(w io.Writer, puzzles string) error {
	p, err := printed(puzzles, "slitherlink", "contest")
	if err != nil {
		return err
	}
	return png.Encode(w, p.Image)
}

func writePhoto(w io.Writer, puzzles string) error {
	p, err := printed(puzzles, "sudoku", "newspaper")
	if err != nil {
		return err
	}
	return jpeg.Encode(w, simulate.Photo(p, simulate.Moderate, 2).Image, &jpeg.Options{Quality: 75})
}

func writeScan(w io.Writer, puzzles string) error {
	p, err := printed(puzzles, "star-battle", "schoolbook")
	if err != nil {
		return err
	}
	scan := simulate.Scan(p, simulate.Moderate, 1).Image
	// Eight greys keep the file small, as they drop most of the grain.
	var greys color.Palette
	for i := range 8 {
		greys = append(greys, color.Gray{Y: uint8(250 - 35*i)})
	}
	reduced := image.NewPaletted(scan.Rect, greys)
	draw.Draw(reduced, scan.Rect, scan, image.Point{}, draw.Src)
	return png.Encode(w, reduced)
}
