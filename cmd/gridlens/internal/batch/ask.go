package batch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/gridlens/gridlens"
	"github.com/gridlens/gridlens/cmd/gridlens/internal/view"
	"github.com/gridlens/gridlens/puzzle"
)

// Question is something to ask of an attempt at a puzzle.
type Question uint8

// The questions, and what their answers hold.
const (
	AskHint     Question = iota + 1 // puzzle.Advice
	AskFullHint                     // view.Hint
	AskCheck                        // puzzle.Verdict
	askAim                          // view.Aim, of a picture
)

// Ask has a worker answer a question, in JSON.
func (p *Pool) Ask(ctx context.Context, question Question, attempt puzzle.Attempt, config Config) (json.RawMessage, error) {
	req := request{Question: question, Options: config.Options}
	req.Attempt, _ = json.Marshal(attempt)
	rep, err := p.once(ctx, req, config.PageTimeout)
	return rep.Answer, err
}

// Aim has a worker judge a camera's frame, and returns a view.Aim in JSON.
func (p *Pool) Aim(ctx context.Context, frame Input, config Config) (json.RawMessage, error) {
	rep, err := p.once(ctx, request{Question: askAim, Input: frame, Page: 1}, config.PageTimeout)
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
func (s *server) answer(ctx context.Context, req request) (json.RawMessage, error) {
	if req.Question == askAim {
		return s.aim(ctx, req)
	}
	var attempt puzzle.Attempt
	if err := json.Unmarshal(req.Attempt, &attempt); err != nil {
		return nil, err
	}
	switch req.Question {
	case AskCheck:
		return json.Marshal(gridlens.Check(ctx, attempt, req.Options))
	case AskFullHint:
		return json.Marshal(view.OfHint(gridlens.Hint(ctx, attempt, req.Options)))
	}
	return json.Marshal(gridlens.Hint(ctx, attempt, req.Options))
}

func (s *server) aim(ctx context.Context, req request) (json.RawMessage, error) {
	page, err := s.page(ctx, req)
	if err = cmp.Or(err, s.grader.start()); err != nil {
		return nil, err
	}
	boards, err := s.grader.vision.Boards(ctx, page, nil)
	return mustJSON(view.OfFrame(boards)), err
}
