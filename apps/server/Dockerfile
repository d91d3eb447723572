# From the repository's root: docker build -f apps/server/Dockerfile -t rb .
FROM node:20-slim AS build
WORKDIR /source
COPY . .
RUN node .ci/setup.mjs @rb/cli \
 && npx --yes "$(node -p 'require("./package.json").packageManager')" --filter @rb/cli deploy --prod --legacy /opt/rb

FROM node:20-slim
COPY --from=build /opt/rb /opt/rb
RUN chmod +x /opt/rb/dist/bin.js && ln -s /opt/rb/dist/bin.js /usr/local/bin/rb && install -d -o node /data
USER node
VOLUME /data
# A container's log is often kept and shared, so it gets no sign-in link.
ENV NODE_ENV=production RB_HOST=0.0.0.0 RB_PORT=8000 RB_DB=/data/rb.db RB_NO_LINK=1
EXPOSE 8000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.RB_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["rb"]
CMD ["serve"]
