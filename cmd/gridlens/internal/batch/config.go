package batch

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/internal/genre"
)

// NewConfig checks what a user has asked for, and puts names in their usual form.
// Pages is as ParsePages takes it, or empty. A pageTimeout of 0 follows from the options.
func NewConfig(options gridlens.Options, pages string, pageTimeout time.Duration) (Config, error) {
	c := Config{Options: options, PageTimeout: pageTimeout}
	o := &c.Options
	switch {
	case o.Timeout < 0 || c.PageTimeout < 0:
		return c, errors.New("a time limit cannot be negative")
	case o.Stars < 0 || len(o.Fleet) > 0 && slices.Min(o.Fleet) < 1:
		return c, errors.New("--stars and --fleet take numbers from 1")
	case o.Mines < 0:
		return c, errors.New("--mines takes a number from 1")
	}
	if c.PageTimeout == 0 && o.Timeout > 0 {
		c.PageTimeout = time.Minute + 3*o.Timeout
	}
	if o.Genre != "" {
		g, err := genre.Find(o.Genre)
		if err != nil {
			return c, fmt.Errorf("--genre: %w", err)
		}
		o.Genre = g.Name
	}
	for i, name := range o.Variants {
		v, ok := genre.FindVariant(name)
		if !ok {
			return c, fmt.Errorf("--variant: no variant is called %.40q; `gridlens genres` lists the names", name)
		}
		o.Variants[i] = v.Name
	}
	slices.SortFunc(o.Fleet, func(a, b int) int { return b - a })
	o.Letters = strings.ToUpper(o.Letters)
	o.Words = append([]string(nil), strings.Fields(strings.ToUpper(strings.Join(o.Words, " ")))...)
	if pages != "" {
		var err error
		if c.Pages, err = ParsePages(pages); err != nil {
			return c, fmt.Errorf("--pages: %w", err)
		}
	}
	return c, nil
}
