# Untried: it has never been run under Docker.
FROM node:22-slim AS build
WORKDIR /app
COPY . .
RUN node bin/prepare.js && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/bin/ossuary.js /app/bin/check-node.js bin/
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node -m 700 /data
USER node
ENV NODE_ENV=production OSSUARY_HOST=0.0.0.0 OSSUARY_DATA=/data
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:2567/healthz').then((it) => process.exit(it.ok ? 0 : 1))"]
ENTRYPOINT ["node", "bin/ossuary.js"]
CMD ["serve"]
