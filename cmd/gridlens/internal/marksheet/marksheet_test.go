package marksheet

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/gridlens/gridlens/internal/grade"
	"github.com/gridlens/gridlens/puzzle"
)

func TestNoNameRunsAsAFormula(t *testing.T) {
	var out strings.Builder
	err := WriteCSV(&out, grade.Key{{Name: "=1+1"}, {Name: "Drive-Thru"}}, []Row{
		{"@a.pdf", []Score{{puzzle.StatusRight, 0.1}, {puzzle.StatusRight, 0.2}}},
		{"\t -b;+1\n=2", []Score{{puzzle.StatusUnreadable, 0}, {puzzle.StatusWrong, 0}}},
		{`"=c",=d`, nil},
	})
	const want = "sheet,'=1+1,Drive-Thru,total,undecided\n'@a.pdf,0.1,0.2,0.3,0\n\"  '-b;'+1\ufffd=2\",?,0,0,1\n" + `"""'=c"",'=d",,,error,2` + "\n"
	if err != nil || out.String() != want {
		t.Errorf("got %v:\n%s", err, &out)
	}
}

func TestTheReportRecordsDecisions(t *testing.T) {
	program, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is not on PATH")
	}
	const sheet = `a"<img src=x>.pdf`
	worth := puzzle.Record{MaxPoints: 10}
	report := Report{Key: grade.Key{{Name: "One", Record: worth}, {Name: "</script>", Record: worth}}, DecisionsFile: "decisions.jsonl"}
	defer report.Close()
	for i, status := range []puzzle.Status{puzzle.StatusWrong, puzzle.StatusUnreadable} {
		report.Add(Entry{Mark: grade.Mark{Record: puzzle.Record{Source: sheet, Status: status, MaxPoints: 10}}, Column: i, Digest: "d"})
	}
	var page strings.Builder
	dir := t.TempDir()
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	must(report.Write(&page, "", nil))
	must(os.WriteFile(filepath.Join(dir, "grades.html"), []byte(page.String()), 0o666))
	if text := page.String(); strings.Contains(text, "<img src=x") || strings.Index(text, `id="b0-1"`) > strings.Index(text, `id="b0-0"`) {
		t.Error("a name became markup, or the doubtful board is not the first")
	}

	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))...)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()
	must(chromedp.Do(ctx, chromedp.Navigate("file://"+filepath.Join(dir, "grades.html"))))
	_, err = chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	must(err)
	must(chromedp.Do(ctx, chromedp.Click(chromedp.CSS("#b0-1 [value=right]")),
		chromedp.SendKeys(chromedp.CSS("#b0-0 [name=points]"), "2.5"), chromedp.Click(chromedp.CSS("#save"))))
	var saved []byte
	for ; len(saved) == 0; time.Sleep(20 * time.Millisecond) {
		must(ctx.Err())
		saved, _ = os.ReadFile(filepath.Join(dir, report.DecisionsFile))
	}
	decisions, err := report.Key.ReadDecisions(strings.NewReader(string(saved)))
	must(err)
	marks := report.Key.Settle(sheet, nil, decisions)
	if marks[0].Label() != "wrong: 2.5 / 10" || marks[1].Label() != "right: 10 / 10" || decisions[0].Source != sheet || decisions[0].Digest != "d" {
		t.Errorf("got %s", saved)
	}
}
