FROM node:22.22.3-bookworm-slim AS base
WORKDIR /app

# The run-time libraries, at the lockfile's versions.
FROM base AS libraries
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
RUN npx -y "$(node -p "require('./package.json').packageManager")" \
    install --frozen-lockfile --prod --ignore-scripts

# The files of the npm package.
FROM base AS build
COPY . ./
RUN mkdir out && npm pack --pack-destination out && tar -xzf out/*.tgz -C out

FROM base
COPY --from=libraries /app/node_modules ./node_modules
COPY --from=build /app/out/package ./
RUN mkdir bin data && ln -s ../dist/golare.js bin/golare && chown 1000:1000 data
ENV NODE_ENV=production PATH=/app/bin:$PATH HOST=0.0.0.0 PORT=3000 DATA_DIR=/app/data
# The image's `node` user, by number so that an orchestrator can see that it is not root.
USER 1000:1000
EXPOSE 3000
ENTRYPOINT ["golare"]
CMD ["start"]
