FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/cookieflip UV_COMPILE_BYTECODE=1
WORKDIR /src
COPY pyproject.toml uv.lock README.md ./
RUN uv sync --frozen --no-dev --no-install-project
COPY bot bot
COPY db db
COPY migrations migrations
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.11-slim
# Pillow needs FriBiDi to draw Arabic, Persian, Hebrew, Thai and the scripts of India.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 cookieflip
COPY --from=build /opt/cookieflip /opt/cookieflip
ENV PATH=/opt/cookieflip/bin:$PATH PYTHONUNBUFFERED=1
USER cookieflip
WORKDIR /home/cookieflip
# With no DATABASE_URL the games are kept under the home folder. A volume any deeper would hide
# the games of a host who mounts the whole folder.
VOLUME /home/cookieflip
CMD ["cookieflip", "run"]
