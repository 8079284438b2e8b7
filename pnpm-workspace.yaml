packages:
  - packages/*
  - services/*

# Their binaries come as optional dependencies, so no install script is needed.
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@swc/core"
  - esbuild
  - msgpackr-extract
  - unrs-resolver

# The tests of `voice` and `cli` use packages that depend on them. Production code has no cycle.
ignoreWorkspaceCycles: true
