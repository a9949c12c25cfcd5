# Needs Go and make. "make lint" also needs golangci-lint, and "make dist" zip.

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
BUILD    = -trimpath -ldflags "-s -w -X main.version=$(VERSION)"
FUZZTIME ?= 2m
# With no limit, shrinking each new input takes most of the time.
FUZZ     = -fuzztime $(FUZZTIME) -fuzzminimizetime 100x

.PHONY: run minimal build install test test-main test-e2e test-lander lint bench bench-ssh soak fuzz demo dist clean

run: build ## Start the demo. Pass flags as ARGS="--load slow".
	@bin/isotick $(ARGS)

minimal: ## Start the loop in one file.
	@go run ./cmd/minimal

build:
	CGO_ENABLED=0 go build $(BUILD) -o bin/isotick ./cmd/isotick

install: ## Into GOBIN, or else ~/go/bin.
	CGO_ENABLED=0 go install $(BUILD) ./cmd/isotick

test:
	@$(MAKE) --no-print-directory -j3 test-main test-e2e test-lander

test-main:
	go test ./...

# These spend most of their time waiting for real processes, so they all run at once.
test-e2e:
	go test -C tui/e2e -p 4 -parallel 8 ./...

test-lander:
	go test -C docs/lander ./...

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt: $$unformatted"; exit 1; }
	go vet ./...
	go vet -C tui/e2e ./...
	go vet -C docs/lander ./...
	go vet -C docs/ebitengine ./...
	golangci-lint run ./...
	cd tui/e2e && golangci-lint run ./...
	cd docs/lander && golangci-lint run ./...
	cd docs/ebitengine && golangci-lint run ./...

# Those that report memory each get a process of their own.
bench:
	go test -run '^$$' -bench . ./engine ./internal/framelog ./internal/loops/lualoop ./internal/check
	go test -C tui/e2e -run '^$$' -bench 'Compose|Draw' ./draw
	go test -C tui/e2e -run '^$$' -bench Render -benchtime 1x ./app
	go test -run '^$$' -bench Simulate -benchtime 1x ./internal/report
	go test -run '^$$' -bench Judder -benchtime 1x ./internal/loops
	go test -C tui/e2e -run '^$$' -bench Running -benchtime 1x ./binary

bench-ssh:
	go test -C tui/e2e -run '^$$' -bench 'Class|Present|SlowLink' -benchtime 1x -timeout 1h ./binary

soak:
	go test -run Soak -timeout 2h -v ./tui/internal/demo -soak 24h

fuzz:
	go test -run '^$$' -fuzz Read $(FUZZ) ./mapgrid
	go test -run '^$$' -fuzz Read $(FUZZ) ./internal/framelog
	go test -run '^$$' -fuzz CapFrameX $(FUZZ) ./internal/framelog
	go test -run '^$$' -fuzz Run $(FUZZ) ./internal/loops/lualoop
	go test -run '^$$' -fuzz Script $(FUZZ) ./tui
	go test -run '^$$' -fuzz Input $(FUZZ) ./tui/internal/screen

demo: build ## The manual's pictures.
	bin/isotick render tui/scripts/crossing.txt -o docs/demo.gif
	bin/isotick render tui/scripts/wall.txt -o docs/wall.png --at 5.5s
	bin/isotick render tui/scripts/hitch.txt -o docs/compare.png --at 14s
	bin/isotick render tui/scripts/cap.txt -o docs/hitch.png
	bin/isotick render tui/scripts/step.txt -o docs/step.png --size 80x30
	bin/isotick render tui/scripts/stutter.txt -o docs/stutter.png
	bin/isotick render tui/scripts/step.txt -o docs/lua.png --size 80x30 --loop internal/loops/lualoop/starters/catchup.lua

dist: build ## Archives and checksums, in dist/.
	.ci/dist $(VERSION) $(BUILD)

clean:
	rm -rf bin dist
