#!/bin/bash
# Saves clean.png in every file form that gridlens reads. If that is missing, it is drawn from puzzle.json.
# Needs imagemagick, libavif-bin, libheif-examples, libjpeg-turbo-progs, libimage-exiftool-perl, libtiff-tools and qpdf.
set -euo pipefail
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
rm -rf forms && mkdir forms

if [[ ! -e clean.png ]]; then
	go run ../../cmd/gridlens read puzzle.json -o "$work/board.png"
	convert "$work/board.png" -gravity center -extent 480x352 -colorspace Gray -strip clean.png
fi
form() { convert clean.png "${@:2}" -strip "forms/$1"; }
tag() { exiftool -q -overwrite_original -n "-Orientation=$2" "forms/$1"; }

form alpha.png -negate -background black -alpha shape
form palette.png -type Palette -colors 16 -define png:color-type=3
form 16-bit.png -define png:bit-depth=16 -define png:color-type=2
form interlaced.png -interlace PNG
form cmyk.jpg -colorspace CMYK -quality 80
form progressive.jpg -colorspace sRGB -type TrueColor -interlace JPEG -quality 80
form lossy.webp -quality 80
form lossless.webp -define webp:lossless=true
form palette.gif
form bilevel.bmp -threshold 60% -type Bilevel
form run-length.bmp -type Palette -compress RLE -define bmp:format=bmp3
form fax.tif -threshold 60% -type Bilevel -compress Group4
form lzw.tif -compress LZW -define tiff:endian=msb
form cmyk.tif -colorspace CMYK -compress Zip
convert clean.png -colorspace sRGB -type TrueColor "$work/rgb.tif"
tiffcp -c jpeg -r 16 "$work/rgb.tif" forms/jpeg.tif
heif-enc -q 60 forms/progressive.jpg -o forms/plain.heic
convert clean.png -colorspace sRGB -define png:bit-depth=16 -define png:color-type=2 "$work/deep.png"
convert forms/alpha.png -colorspace sRGB -define png:bit-depth=8 -define png:color-type=6 "$work/alpha.png"
heif-enc -q 60 -b 10 "$work/deep.png" -o forms/10-bit.heic
heif-enc -q 60 "$work/alpha.png" -o forms/alpha.heic
heif-enc -q 60 clean.png -o forms/grey.heic
avif() { avifenc --speed 9 "${@:2}" "forms/$1" >/dev/null; }
avif plain.avif --yuv 420 clean.png
avif grey.avif --yuv 400 clean.png
avif 10-bit.avif --depth 10 "$work/deep.png"
avif alpha.avif "$work/alpha.png"
avif tiles.avif --yuv 420 --grid 2x2 clean.png
convert clean.png -rotate 90 "$work/turned.png"
avif turned.avif --irot 1 "$work/turned.png"
heif-enc -q 60 -t 96 forms/progressive.jpg -o forms/thumbnail.heic
convert clean.png -colorspace sRGB -type TrueColor "$work/rgb.ppm"
jpeg() { cjpeg -quality 60 "${@:2}" "$work/rgb.ppm" >"forms/$1"; }
jpeg arithmetic.jpg -arithmetic
jpeg mixed-chroma.jpg -sample 2x2,2x1,1x1
jpeg thirds.jpg -sample 3x1,1x1,1x1
jpeg restarts.jpg -restart 1
jpeg colour-by-colour.jpg -scans <(echo '0; 1; 2;')
tiffcp -8 forms/lzw.tif forms/big.tif

# Each is stored so that its tag turns it upright.
turns=([2]=-flop [3]='-rotate 180' [4]=-flip [5]=-transpose [6]='-rotate 270' [7]=-transverse [8]='-rotate 90')
for name in turned-{2,3,4,5,6,7,8}.jpg turned-6.png turned-8.webp turned-{3,6}.tif; do
	n=${name//[^0-9]/}
	compress=()
	[[ $name != *.tif ]] || compress=(-compress LZW)
	# shellcheck disable=SC2086
	form "$name" ${turns[n]} +repage -quality 70 "${compress[@]}"
	tag "$name" "$n"
done
convert forms/turned-6.jpg -colorspace sRGB -type TrueColor "$work/colour.jpg"
heif-enc -q 60 "$work/colour.jpg" -o forms/turned-6.heic
# Phones state the turn in the container as well. Its box takes the place of another, and padding keeps the offsets.
perl -0777 -pe '/(....)pixi/s; $spare = unpack("N", $1) - 9; s/....pixi.{$spare}./\0\0\0\11irot\x03/s;
	s/(....)(?=iprp|ipco)/pack("N", unpack("N", $1) - $spare)/gse;
	s/\0\0\0!(hdlr.{25})/pack("N", 33 + $spare) . $1 . "\0" x $spare/se' forms/turned-6.heic >forms/phone.heic

convert clean.png -negate -strip inverted.png
convert clean.png -resize 100%x50% -units PixelsPerInch -density 200x100 -compress LZW half-height.tif
convert clean.png -resize 50%x100% -units PixelsPerInch -density 100x200 -compress LZW half-width.tif
convert clean.png \( +clone -resize 25% \) \( -clone 0 \) \( -clone 1 \) -reverse -depth 8 -compress LZW thumbnails.tif
tiffset -d 0 -s SubfileType 1 thumbnails.tif
tiffset -d 2 -s SubfileType 1 thumbnails.tif
convert clean.png \( -size 300x200 xc:white \) clean.png -depth 8 -compress LZW three-pages.tif

# Four pages that a viewer shows with the same heading and board at the top left.
picture=$(convert clean.png -depth 8 gray:- | od -An -v -tx1 | tr -d ' ')
page() { # object, boxes and rotation, and the matrix from the top left of the page as shown
	echo "$1 0 obj << /Type /Page /Parent 2 0 R $2 /Contents $(($1 + 1)) 0 R /Resources << /XObject << /P 3 0 R >>
		/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >> endobj"
	stream $(($1 + 1)) "" "$3 cm BT /F 18 Tf 54 -54 Td (Slitherlink) Tj ET 172.8 0 0 126.72 36 -198.72 cm /P Do"
}
stream() { printf '%s 0 obj << %s /Length %s >>\nstream\n%s\nendstream\nendobj\n' "$1" "$2" "${#3}" "$3"; }
{
	echo '%PDF-1.4'
	echo '1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj'
	echo '2 0 obj << /Type /Pages /Count 4 /Kids [4 0 R 6 0 R 8 0 R 10 0 R] >> endobj'
	stream 3 '/Subtype /Image /Width 480 /Height 352 /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /ASCIIHexDecode' "$picture>"
	page 4 '/MediaBox [0 0 360 540]' '1 0 0 1 0 540'
	page 6 '/MediaBox [0 0 360 540] /Rotate 90' '0 1 -1 0 0 0'
	page 8 '/MediaBox [0 0 612 792] /CropBox [72 90 432 630] /Rotate 180' '-1 0 0 -1 432 90'
	page 10 '/MediaBox [-36 -36 800 600] /CropBox [18 0 738 504] /Rotate 270' '0 -1 1 0 738 504'
	echo 'trailer << /Root 1 0 R /Size 12 >>'
} >"$work/pages.pdf"
qpdf --no-warn --warning-exit-0 --deterministic-id "$work/pages.pdf" pages.pdf
qpdf --encrypt sesame owner 256 -- --empty --pages pages.pdf 1 -- locked.pdf
