FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y ninja-build zip libfmt-dev libcli11-dev nlohmann-json3-dev libhwy-dev libarchive-dev libdw-dev libseccomp-dev libicu-dev libxml2-dev libmd4c-dev libmicrohttpd-dev libjs-codemirror pkg-config
COPY . $SRC/fuzz2048
WORKDIR $SRC/fuzz2048
COPY .clusterfuzzlite/build.sh $SRC/
