FROM python:3.11.14-slim-bookworm AS build
WORKDIR /src
COPY pyproject.toml requirements.lock README.md LICENSE ./
COPY bot bot
COPY core core
COPY migrations migrations
RUN python -m venv /opt/allot \
    && /opt/allot/bin/pip install --no-cache-dir --constraint requirements.lock ".[postgres]"

FROM python:3.11.14-slim-bookworm
# The fonts are for charts whose names are not in Latin, Greek or Cyrillic letters.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-core=20201225-1 fonts-wqy-microhei=0.2.0-beta-3.1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home allot \
    && install -d -o allot -g allot -m 700 /data
COPY --from=build /opt/allot /opt/allot
ENV PATH="/opt/allot/bin:$PATH" \
    ALLOT_DATABASE_URL=sqlite:////data/allot.sqlite \
    ALLOT_HOST=0.0.0.0 \
    ALLOT_PORT=8000
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import os, urllib.request as web; web.urlopen('http://127.0.0.1:' + os.environ['ALLOT_PORT'] + '/healthz')"]
ENTRYPOINT ["allot"]
CMD ["serve"]
