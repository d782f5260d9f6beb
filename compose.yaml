# Untried: it has never been run under Docker.
# It listens on loopback, for an HTTPS proxy on the same machine. See docs/hosting.md.
services:
  ossuary:
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:2567:2567
    environment:
      OSSUARY_HOST_KEY: ${OSSUARY_HOST_KEY:?choose a random host key of 20 characters or more}
      OSSUARY_PUBLIC_URL: ${OSSUARY_PUBLIC_URL:-http://localhost:2567}
      # The proxy reaches the container from Docker's own private network.
      OSSUARY_TRUST_PROXY: uniquelocal
    volumes:
      - data:/data

volumes:
  data:
