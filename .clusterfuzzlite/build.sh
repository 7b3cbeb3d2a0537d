#!/usr/bin/env bash
# Builds the fuzz targets into $OUT with $CXX, $CXXFLAGS and $LIB_FUZZING_ENGINE, from the project's root.
set -euo pipefail
build=${WORK:-$(mktemp -d)}/fuzz2048-build

# fmt is compiled in, since $CXXFLAGS may choose another C++ library than the system's.
# shellcheck disable=SC2016
cmake -S . -B "$build" -G Ninja -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_COMPILER="$CXX" -DCMAKE_CXX_FLAGS="$CXXFLAGS -DFMT_HEADER_ONLY" \
    -DFUZZ2048_FUZZ_FLAGS= -DFUZZ2048_FUZZ_ENGINE="$LIB_FUZZING_ENGINE" -DCMAKE_BUILD_RPATH='$ORIGIN/lib'
cmake --build "$build" --parallel "$(nproc)" --target fuzz-move fuzz-solve fuzz-reader

# The machine that runs the targets has none of the packages.
mkdir -p "$OUT/lib"
ldd "$build/libexec/fuzz2048/fuzz-move" | awk '/libhwy|libfmt/ { print $3 }' | xargs -r cp -L -t "$OUT/lib"

# Seeds: the text of corpus/, and what a short run with a fixed seed grows from it.
for target in fuzz-move fuzz-solve fuzz-reader; do
    cp "$build/libexec/fuzz2048/$target" "$OUT"
    mkdir -p "$build/seeds/$target"
    cp corpus/*.txt "$build/seeds/$target"
    ASAN_OPTIONS=detect_leaks=0 "$OUT/$target" -seed=1 -runs=500 -max_len=1604 "$build/seeds/$target"
    zip -qj "$OUT/${target}_seed_corpus.zip" "$build/seeds/$target"/*
done
