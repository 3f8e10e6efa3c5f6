FROM node:24-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm pack

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /src/golf-solitaire-*.tgz /src/package-lock.json ./
# The lock file gives every package the version that was tested.
RUN tar --extract --strip-components 1 --file golf-solitaire-*.tgz && rm golf-solitaire-*.tgz \
  && npm ci --omit=dev --ignore-scripts --no-audit --no-fund --cache .npm-cache && rm -r .npm-cache \
  && ln -s golf.mjs bin/golf
RUN install -d -o node -g node -m 700 /data
USER node
ENV PATH=/app/bin:$PATH HOST=0.0.0.0 PORT=3000 GOLF_DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD node -e "fetch('http://127.0.0.1:' + process.env.PORT + '/api/health/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"
CMD ["golf", "serve"]
