# A tag such as v0.5.0 publishes the binaries as a GitHub release, and the image to ghcr.io.

name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  describe:
    runs-on: ubuntu-24.04
    outputs:
      version: ${{ steps.names.outputs.version }}
      image: ${{ steps.names.outputs.image }}
    steps:
      - uses: actions/checkout@v6
      - name: Name the version and the image
        id: names
        run: |
          version="${GITHUB_REF_NAME#v}"
          if ! grep -qxF "version = \"$version\"" Cargo.toml; then
            echo "::error::The version in Cargo.toml is not $version"
            exit 1
          fi
          echo "version=$version" >> "$GITHUB_OUTPUT"
          echo "image=ghcr.io/${GITHUB_REPOSITORY,,}" >> "$GITHUB_OUTPUT"

  binary:
    needs: describe
    strategy:
      matrix:
        include:
          # Debian 12 has an older glibc than the runners, so its binaries run on more systems.
          - { platform: linux-x86_64, runner: ubuntu-24.04, container: "rust:1-bookworm" }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm, container: "rust:1-bookworm" }
          - { platform: macos-arm64, runner: macos-15 }
          # A new Windows lacks the C runtime's DLL.
          - { platform: windows-x86_64, runner: windows-2025, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      NAME: mancala-${{ matrix.platform }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup default stable && rustup update --no-self-update stable
      - run: cargo install --locked --path . --root out
      - name: Check that it runs
        run: out/bin/mancala solve <<< 2,2,2,2,2,2,0/2,2,2,2,2,2,0
      - name: Pack it with the manual
        run: |
          mkdir "$NAME" archives
          cp -R out/bin/* .env.example CHANGELOG.md CONTRIBUTING.md LICENSE README.md deploy docs "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/$NAME.zip" "$NAME"
          else
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ env.NAME }}
          path: archives

  # Each architecture is built on its own kind of runner, since emulation would take hours.
  image:
    needs: [ci, describe]
    strategy:
      matrix:
        include:
          - { architecture: amd64, runner: ubuntu-24.04 }
          - { architecture: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    env:
      TAG: ${{ needs.describe.outputs.image }}:${{ needs.describe.outputs.version }}-${{ matrix.architecture }}
    steps:
      - uses: actions/checkout@v6
      - run: docker build -f deploy/Dockerfile -t "$TAG" .
      - name: Check that it runs
        run: docker run --rm "$TAG" --version
      - name: Push it
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          docker push "$TAG"

  publish:
    needs: [describe, binary, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
      IMAGE: ${{ needs.describe.outputs.image }}
      VERSION: ${{ needs.describe.outputs.version }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          path: archives
          merge-multiple: true
      - name: Join the images under one name
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          docker buildx imagetools create --tag "$IMAGE:$VERSION" --tag "$IMAGE:latest" \
            "$IMAGE:$VERSION-amd64" "$IMAGE:$VERSION-arm64"
      - name: Publish the release, with its section of the changelog
        run: |
          echo "Docker image: \`$IMAGE:$VERSION\`" > notes.md
          awk '/^## / { wanted = ($2 == ENVIRON["VERSION"]); next } wanted' CHANGELOG.md >> notes.md
          gh release create "$GITHUB_REF_NAME" archives/* --title "$VERSION" --notes-file notes.md
