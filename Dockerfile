# The server, with the game for browsers:
#   docker build -t marbles-server . && docker run -p 8080:8080 -v marbles:/data marbles-server

FROM debian:bookworm-slim AS web
COPY --from=mambaorg/micromamba:2 /bin/micromamba /usr/local/bin/
WORKDIR /source
COPY . .
RUN ./run web

FROM debian:bookworm-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
      g++ cmake ninja-build pkg-config protobuf-compiler libprotobuf-dev libzstd-dev libsodium-dev \
      libboost1.81-dev libboost-json1.81-dev libboost-url1.81-dev libsqlite3-dev libsqlitecpp-dev libpq-dev \
      libutf8proc-dev libexpected-dev libfmt-dev libspdlog-dev libcli11-dev prometheus-cpp-dev \
      libkainjow-mustache-dev
WORKDIR /source
COPY . .
RUN cmake --preset server && cmake --build --preset server && cmake --install build/server-only --strip --component server

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends \
      libboost-json1.81.0 libboost-url1.81.0 libfmt9 libpq5 libprometheus-cpp-core1.0 libprotobuf-lite32 \
      libsodium23 libspdlog1.10 libsqlite3-0 libutf8proc2 libzstd1 curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data marbles && install -d -o marbles -g marbles /data
COPY --from=build /usr/local/bin/marbles-server /usr/local/bin/
COPY --from=build /usr/local/share/doc/marbles-server /usr/local/share/doc/marbles-server
COPY --from=web /source/build/web /usr/local/share/marbles/web
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV MARBLES_LISTEN=0.0.0.0:8080 MARBLES_DB=/data/marbles.db
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD curl -fsS "http://127.0.0.1:${MARBLES_LISTEN##*:}/readyz"
ENTRYPOINT ["marbles-server"]
