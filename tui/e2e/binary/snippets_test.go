//go:build unix

package binary

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Each game is a perfect loop, whose frames do from 0 to 8 ms of work before they are logged.
const (
	loveGame = `
local acc, game, frames = 0, 0, 0
function love.update(dt)
  local steps = 0
  acc = acc + dt
  while acc >= 1/60 do acc, game, steps = acc - 1/60, game + 1/60, steps + 1 end
  love.timer.sleep(frames * 7 % 9 / 1000)
  logFrame(steps, game + acc - 1/60)
  frames = frames + 1
  if frames == 120 then log:close() love.event.quit() end
end`
	browserGame = `
let acc = 0, game = 0, frames = 0, before;
requestAnimationFrame(function frame(timestamp) {
  let steps = 0;
  acc += timestamp - (before ?? timestamp);
  before = timestamp;
  for (; acc >= 1000 / 60; steps++) { acc -= 1000 / 60; game += 1000 / 60; }
  for (const end = performance.now() + frames * 7 % 9; performance.now() < end;);
  logFrame(timestamp, steps, game + acc - 1000 / 60);
  if (++frames < 120) requestAnimationFrame(frame); else console.log("<<" + log + ">>");
});`
)

// snippet returns the manual's code in a language, or skips if a program is missing.
func snippet(t *testing.T, language string, programs ...string) string {
	t.Helper()
	for _, program := range programs {
		_, err := exec.LookPath(program)
		if err != nil {
			t.Skip("no " + program)
		}
	}
	_, rest, _ := strings.Cut(read(t, "../../../docs/simulate.md"), "```"+language+"\n")
	code, _, _ := strings.Cut(rest, "```")
	return code
}

func expectNoJudder(t *testing.T, log string) {
	t.Helper()
	_, stderr, status := run(t, log, "simulate", "-", "--max-jump", "0.01ms")
	if status != 0 || strings.Count(log, "\n") < 100 {
		t.Errorf("status %d, errors %q, for\n%s", status, stderr, log)
	}
}

func TestTheLoveSnippetAddsNoJudder(t *testing.T) {
	t.Parallel()
	folder := filepath.Dir(write(t, "main.lua", snippet(t, "lua", "love", "xvfb-run")+loveGame))
	conf := "function love.conf(t) t.window.width, t.window.height, t.modules.audio = 16, 16, false end"
	check(t, os.WriteFile(filepath.Join(folder, "conf.lua"), []byte(conf), 0o600))
	love := command(t, "xvfb-run", "--auto-servernum", "love", ".")
	love.Dir = folder
	check(t, love.Run())
	expectNoJudder(t, read(t, filepath.Join(folder, "frames.csv")))
}

func TestTheBrowserSnippetAddsNoJudder(t *testing.T) {
	t.Parallel()
	page := write(t, "game.html", "<script>"+snippet(t, "js", "chromium")+browserGame+"</script>")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	// Chromium's sandbox cannot run as root, and the page is our own.
	chromium := exec.CommandContext(ctx, "chromium", "--headless", "--no-sandbox", "--disable-background-networking",
		"--host-resolver-rules=MAP * ~NOTFOUND", "--enable-logging=stderr", "--user-data-dir="+t.TempDir(), "file://"+page)
	chromium.Cancel = func() error { return chromium.Process.Signal(os.Interrupt) }
	console, err := chromium.StderrPipe()
	check(t, err)
	check(t, chromium.Start())

	logged := regexp.MustCompile(`(?s)<<(.*)>>`)
	var printed []byte
	for chunk := make([]byte, 4096); !logged.Match(printed); {
		n, err := console.Read(chunk)
		check(t, err)
		printed = append(printed, chunk[:n]...)
	}
	stop()
	_ = chromium.Wait() // it was interrupted
	expectNoJudder(t, string(logged.FindSubmatch(printed)[1]))
}
