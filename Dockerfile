FROM node:24-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:24-bookworm-slim
COPY --from=build /tmp/golf-solitaire-*.tgz /tmp/
RUN npm install --global --ignore-scripts /tmp/golf-solitaire-*.tgz \
  && npm cache clean --force \
  && install -d -o node -g node -m 700 /data
USER node
ENV HOST=0.0.0.0 PORT=3000 GOLF_DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD node -e "fetch('http://127.0.0.1:' + process.env.PORT + '/api/health/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"
CMD ["golf", "serve"]
