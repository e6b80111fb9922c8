.PHONY: dist

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
PLATFORMS ?= windows-amd64 windows-arm64 linux-amd64 linux-arm64 darwin-amd64 darwin-arm64

# Needs zip, tar and shasum.
dist:
	rm -rf dist
	$(MAKE) $(PLATFORMS:%=dist-%)
	cd dist && shasum -a 256 aurorasim-* > SHA256SUMS

# Built for this machine, and then told of the platform: each one links other libraries.
bin/go-licenses: tools/licences.mod
	go build -modfile=$< -o $@ github.com/google/go-licenses/v2

# go-licenses cannot classify this library's choice of two licences. We take the FreeType License.
FREETYPE = github.com/golang/freetype

dist-%: NAME = aurorasim-$(VERSION)-$*
dist-%: PLATFORM = GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*))
dist-%: NOTICES = dist/$(NAME)/third-party
dist-%: bin/go-licenses
	$(PLATFORM) go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)' -o dist/$(NAME)/ ./cmd/aurorasim
	cp -R README.md docs dist/$(NAME)/
	mkdir dist/$(NAME)/schema && cp -R schema/json schema/reference.yaml dist/$(NAME)/schema/
	$(PLATFORM) GOROOT="$$(go env GOROOT)" bin/go-licenses save ./cmd/aurorasim --save_path $(NOTICES) \
		--ignore $$(go list -m),$(FREETYPE) --stderrthreshold ERROR --logtostderr=false --log_file bin/go-licenses.log
	$(PLATFORM) sh tools/more-notices.sh $(NOTICES)
	cd dist && $(if $(findstring windows,$*),zip -qr $(NAME).zip,tar -czf $(NAME).tar.gz) $(NAME) && rm -r $(NAME)
