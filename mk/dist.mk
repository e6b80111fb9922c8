.PHONY: dist

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
PLATFORMS ?= windows-amd64 windows-arm64 linux-amd64 linux-arm64 darwin-amd64 darwin-arm64

# Needs zip, tar and shasum.
dist:
	rm -rf dist
	$(MAKE) $(PLATFORMS:%=dist-%)
	cd dist && shasum -a 256 aurorasim-* > SHA256SUMS

dist-%: NAME = aurorasim-$(VERSION)-$*
dist-%:
	GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) \
		go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)' -o dist/$(NAME)/ ./cmd/aurorasim
	cp -R README.md docs dist/$(NAME)/
	mkdir dist/$(NAME)/schema && cp -R schema/json schema/reference.yaml dist/$(NAME)/schema/
	cd dist && $(if $(findstring windows,$*),zip -qr $(NAME).zip,tar -czf $(NAME).tar.gz) $(NAME) && rm -r $(NAME)
