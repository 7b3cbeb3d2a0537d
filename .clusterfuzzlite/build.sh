#!/usr/bin/env bash
# Builds the fuzz targets into $OUT with $CXX, $CXXFLAGS and $LIB_FUZZING_ENGINE, from the project's root.
set -euo pipefail
build=${WORK:-$(mktemp -d)}/fuzz2048-build

# fmt is compiled in, since $CXXFLAGS may choose another C++ library than the system's.
# shellcheck disable=SC2016
cmake -S . -B "$build" -G Ninja -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_COMPILER="$CXX" -DCMAKE_CXX_FLAGS="$CXXFLAGS -DFMT_HEADER_ONLY" \
    -DFUZZ2048_FUZZ_FLAGS= -DFUZZ2048_FUZZ_ENGINE="$LIB_FUZZING_ENGINE" \
    -DCMAKE_BUILD_RPATH='$ORIGIN/lib' -DCMAKE_EXE_LINKER_FLAGS=-Wl,--disable-new-dtags
cmake --build "$build" --parallel "$(nproc)" --target fuzz-move fuzz-solve fuzz-reader fuzz-parsers

# The machine that runs the targets has none of the packages.
mkdir -p "$OUT/lib"
ldd "$build/libexec/fuzz2048/fuzz-parsers" | awk '/=> \// && !/lib(c|m|gcc_s|stdc\+\+)\.so/ { print $3 }' | xargs -r cp -L -t "$OUT/lib"

for target in move solve reader parsers; do
    cp "$build/libexec/fuzz2048/fuzz-$target" "$OUT"
    zip -qj "$OUT/fuzz-${target}_seed_corpus.zip" "corpus/$target"/*
done
for target in reader parsers; do cp "fuzz/$target.dict" "$OUT/fuzz-$target.dict"; done
