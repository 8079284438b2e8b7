# docker-compose.yml extends one of these, to leave out a server that DATABASE_URL or REDIS_URL replaces.
services:
  container: {}
  container-replaced:
    scale: 0
