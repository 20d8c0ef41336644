package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/batch"
	"github.com/gridlens/gridlens/source"
)

// maxText bounds what the server itself parses: JSON, links, and all the fields of a form together.
const maxText = 4 << 20

var errTooMuchText = refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("anything but a picture or a PDF is limited to %d MiB", maxText>>20)}

var optionFields = []string{"genre", "variant", "optimize", "stars", "fleet", "words", "letters", "mines", "timeout", "password", "pages"}

// upload is a form whose file lies in a private folder until the request ends.
type upload struct {
	folder string
	input  batch.Input
	sheets []batch.Input // each named by its number
	fields url.Values
	config batch.Config
}

// receive reads a whole form, with the options and the other fields named, and passes it to use.
func (s *server) receive(r *http.Request, use func(*upload) error, others ...string) error {
	parts, err := r.MultipartReader()
	if err != nil {
		return errors.New(`send a multipart form with a "file" or a "link"`)
	}
	u := &upload{fields: url.Values{}}
	if u.folder, err = os.MkdirTemp("", "gridlens-upload-"); err != nil {
		return cannotStore(err)
	}
	defer os.RemoveAll(u.folder)
	if err := u.readParts(parts, slices.Concat(optionFields, others)); err != nil {
		return err
	}
	if _, err := io.Copy(io.Discard, r.Body); err != nil { // net/http notices a client leaving only after the body's end
		return err
	}
	if u.config, err = s.configure(u.fields); err != nil {
		return err
	}
	if info, err := os.Stat(u.input.Path); err == nil && info.Size() > maxText {
		switch file, err := source.Open(r.Context(), u.input.Path, u.config.Options.Password); {
		case errors.Is(err, source.ErrFormat):
			return errTooMuchText
		case err == nil:
			file.Close()
		}
	}
	return use(u)
}

func cannotStore(err error) error {
	if named, ok := errors.AsType[*os.PathError](err); ok {
		return refusal{http.StatusInternalServerError, "the server cannot store the upload: " + named.Err.Error()}
	}
	return fmt.Errorf("the upload is cut off: %w", err)
}

func (u *upload) readParts(parts *multipart.Reader, known []string) error {
	const leastField = 1 << 10 // so that empty fields count too
	for room := int64(maxText); ; {
		part, err := parts.NextPart()
		switch {
		case err == io.EOF && u.input.Path == "": //nolint:errorlint // A wrapped EOF is a form that is cut off.
			return errors.New(`the form has no "file" and no "link"`)
		case err == io.EOF: //nolint:errorlint // As above.
			return nil
		case err != nil:
			return fmt.Errorf("the form is malformed or cut off: %w", err)
		}
		name := part.FormName()
		var value []byte
		switch {
		case name == "file":
			if err := u.store(cmp.Or(part.FileName(), "upload"), part); err != nil {
				return err
			}
			continue
		case name == "sheet" && slices.Contains(known, name):
			number := strconv.Itoa(len(u.sheets))
			sheet := batch.Input{Name: number, Path: filepath.Join(u.folder, "sheet"+number)}
			u.sheets, err = append(u.sheets, sheet), writeFile(sheet.Path, part)
		default:
			value, err = io.ReadAll(io.LimitReader(part, room+1))
		}
		switch room -= max(int64(len(value)), leastField); {
		case err != nil:
			err = cannotStore(err)
		case room < 0:
			err = errTooMuchText
		case name == "link":
			err = u.store(fmt.Sprintf("%.2000s", strings.TrimSpace(string(value))), strings.NewReader(string(value)))
		case !slices.Contains(known, name):
			err = fmt.Errorf("there is no field %.40q; the fields are file, link, %s", name, strings.Join(known, ", "))
		}
		if err != nil {
			return err
		}
		u.fields.Add(name, string(value))
	}
}

// store keeps the input. Its name only labels the records.
func (u *upload) store(name string, content io.Reader) error {
	if u.input.Path != "" {
		return errors.New("send one file or link in a request")
	}
	u.input = batch.Input{Name: name, Path: filepath.Join(u.folder, "upload")}
	if err := writeFile(u.input.Path, content); err != nil {
		return cannotStore(err)
	}
	return nil
}

func writeFile(path string, content io.Reader) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return cmp.Or(err, file.Close())
}

// configure reads the command's options from fields of the same names.
func (s *server) configure(fields url.Values) (batch.Config, error) {
	list := func(name string) []string {
		return strings.FieldsFunc(strings.Join(fields[name], ","), func(r rune) bool { return r == ',' })
	}
	var fault error
	check := func(name, expected string, err error) {
		if err != nil {
			fault = fmt.Errorf("%s: expected %s, not %.40q", name, expected, strings.Join(fields[name], ","))
		}
	}
	o := gridlens.Options{Genre: fields.Get("genre"), Variants: list("variant"), Words: list("words"), Letters: fields.Get("letters"), Password: fields.Get("password")}
	var err error
	o.Optimize, err = strconv.ParseBool(cmp.Or(fields.Get("optimize"), "false"))
	check("optimize", "true or false", err)
	o.Stars, err = strconv.Atoi(cmp.Or(fields.Get("stars"), "0"))
	check("stars", "a number", err)
	o.Mines, err = strconv.Atoi(cmp.Or(fields.Get("mines"), "0"))
	check("mines", "a number", err)
	o.Timeout, err = time.ParseDuration(cmp.Or(fields.Get("timeout"), "0"))
	check("timeout", "a time such as 10s", err)
	for _, text := range list("fleet") {
		length, err := strconv.Atoi(strings.TrimSpace(text))
		check("fleet", "lengths such as 4,3,3", err)
		o.Fleet = append(o.Fleet, length)
	}
	if o.Timeout == 0 || o.Timeout > s.Timeout {
		o.Timeout = s.Timeout
	}
	config, err := batch.NewConfig(o, fields.Get("pages"), 0)
	return config, cmp.Or(fault, err)
}
