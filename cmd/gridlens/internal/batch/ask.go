package batch

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/view"
	"github.com/gridlens/gridlens/internal/genre"
)

// Question is something to ask of an attempt at a puzzle.
type Question uint8

// The questions, and what their answers hold.
const (
	AskHint      Question = iota + 1 // genre.Advice
	AskDrawnHint                     // view.Hint
	AskCheck                         // genre.Verdict
)

// Ask has a worker answer a question, in JSON.
func (p *Pool) Ask(ctx context.Context, question Question, attempt genre.Attempt, config Config) (json.RawMessage, error) {
	req := request{Question: question, Options: config.Options}
	req.Attempt, _ = json.Marshal(attempt)
	rep, err := p.once(ctx, req, config.PageTimeout)
	return rep.Answer, err
}

// Draw is gridlens.Draw in a worker.
func (p *Pool) Draw(ctx context.Context, output, input string, results []gridlens.Result, config Config) error {
	req := request{Input: Input{Path: input}, Options: config.Options, Output: output}
	req.Results, _ = json.Marshal(results)
	_, err := p.once(ctx, req, config.PageTimeout)
	return err
}

func (p *Pool) once(ctx context.Context, req request, limit time.Duration) (reply, error) {
	w, err := p.acquire(ctx)
	if err != nil {
		return reply{}, err
	}
	defer p.release(w)
	rep, err := w.call(ctx, req, limit)
	if err == nil && rep.Error != "" {
		err = errors.New(rep.Error)
	}
	return rep, err
}

// answer is the worker's side of Ask.
func answer(ctx context.Context, req request) (json.RawMessage, error) {
	var attempt genre.Attempt
	if err := json.Unmarshal(req.Attempt, &attempt); err != nil {
		return nil, err
	}
	if req.Options.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, req.Options.Timeout)
		defer cancel()
	}
	switch req.Question {
	case AskCheck:
		return json.Marshal(genre.Check(ctx, attempt))
	case AskDrawnHint:
		return json.Marshal(view.OfHint(genre.Hint(ctx, attempt)))
	}
	return json.Marshal(genre.Hint(ctx, attempt))
}
