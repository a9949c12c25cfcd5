package live

import (
	"cmp"
	"io"
	"sync"
	"time"

	"github.com/isotick/isotick/internal/spool"
	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/cast"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/transcript"
)

// recording keeps a live run as a cast, a script, both or neither. It belongs to
// the loop's goroutine, and never makes it wait. Its methods do nothing until
// start is called.
type recording struct {
	demo *demo.Demo

	cast       *cast.Writer
	castFile   *recordingFile
	script     *transcript.Writer
	scriptFile *recordingFile
}

// recordingFile is where one of the two goes.
type recordingFile struct {
	*spool.Writer
	notice, failure string
	err             error
}

func newRecordingFile(out io.Writer, notice, failure string) *recordingFile {
	return &recordingFile{Writer: spool.New(out), notice: notice, failure: failure}
}

// start begins whatever opts ask for. Call it before the demo runs, and end after.
func (r *recording) start(d *demo.Demo, opts *Setup) {
	r.demo = d
	if opts.Record != nil {
		r.castFile = newRecordingFile(opts.Record, "Recording stopped", "the recording stopped early")
		r.cast = cast.NewWriter(r.castFile)
		r.cast.MaxLine = spool.AtomicWrite
	}
	if opts.RecordScript != nil {
		start := transcript.Start{ShowKeys: opts.Demo.ShowKeys, NoBlocks: !opts.Look.CanDrawBlocks()}
		if opts.Demo.Map != nil {
			start.Map = cmp.Or(opts.MapFile, opts.Demo.Map.Name())
		}
		r.scriptFile = newRecordingFile(opts.RecordScript, "Script recording stopped", "the script's recording stopped early")
		r.script = transcript.NewWriter(r.scriptFile, d, start)
	}
}

// show records a snapshot, and the picture that was made of it.
func (r *recording) show(s *demo.Snapshot, picture *canvas.Canvas) {
	if r.castFile.running() {
		r.check(r.castFile, r.cast.Frame(s.Now, picture))
	}
	if r.scriptFile.running() {
		r.check(r.scriptFile, r.script.Shown(s))
	}
}

func (r *recording) mark(at time.Duration, label string) {
	if r.castFile.running() {
		r.cast.Mark(at, label)
	}
}

func (r *recording) applied(c demo.Command) {
	if r.scriptFile.running() {
		r.script.Applied(c)
	}
}

// skipSince leaves the time from then to now out of the script.
func (r *recording) skipSince(then time.Duration) {
	if r.scriptFile.running() {
		r.script.Skip(r.demo.Now() - then)
	}
}

// check stops a file at its first error, and tells the viewer.
func (r *recording) check(file *recordingFile, err error) {
	file.err = cmp.Or(err, file.Err())
	if file.err != nil {
		r.demo.Notify(textfile.PathError(file.notice, file.err).Error())
	}
}

// end finishes both files, or gives up on them within a second.
func (r *recording) end() error {
	if r.castFile.running() {
		r.castFile.err = r.cast.End(r.demo.Now())
	}
	if r.scriptFile.running() {
		r.scriptFile.err = r.script.End()
	}
	var castErr error
	var closing sync.WaitGroup
	closing.Go(func() { castErr = r.castFile.close() })
	scriptErr := r.scriptFile.close()
	closing.Wait()
	return cmp.Or(castErr, scriptErr)
}

func (f *recordingFile) running() bool { return f != nil && f.err == nil }

func (f *recordingFile) close() error {
	if f == nil {
		return nil
	}
	err := cmp.Or(f.err, f.Close())
	if err != nil {
		return textfile.PathError(f.failure, err)
	}
	return nil
}
