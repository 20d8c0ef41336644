# docker build -t gridlens .
# docker run --rm --user "$(id -u):$(id -g)" -v "$PWD:/data" gridlens solve booklet.pdf

# Only Debian 12 has been tried.
ARG BASE=docker.io/library/debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
COPY scripts/install-packages scripts/install-go scripts/
RUN scripts/install-packages make
COPY Makefile go.mod go.sum ./
RUN make setup TEST_PACKAGES= && go mod download
COPY . .
RUN make build TEST_PACKAGES= && make --silent runtime-packages >runtime-packages

FROM ${BASE}
COPY --from=build /src/runtime-packages /tmp/
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive xargs apt-get install -y --no-install-recommends </tmp/runtime-packages \
 && apt-get clean && rm -rf /var/lib/apt/lists/* /tmp/runtime-packages \
 && useradd --uid 10001 --create-home gridlens \
 && install -d -o gridlens -g gridlens /data
COPY --from=build /src/gridlens /usr/local/bin/
COPY LICENSE /usr/share/doc/gridlens/copyright
ENV OMP_THREAD_LIMIT=1
USER 10001
WORKDIR /data
ENTRYPOINT ["gridlens"]
CMD ["--help"]
