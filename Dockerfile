FROM python:3.13-slim AS build
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN python -m venv --without-pip /opt/waterbug \
 && python -m pip --python /opt/waterbug/bin/python install --no-cache-dir "/source[postgres]"

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --create-home waterbug \
 && install --directory --owner waterbug --group waterbug /var/lib/waterbug /var/cache/waterbug
COPY --from=build /opt/waterbug /opt/waterbug
# Every command's data folder is then /var/lib/waterbug.
ENV PATH=/opt/waterbug/bin:$PATH XDG_DATA_HOME=/var/lib WATERBUG_CACHE=/var/cache/waterbug
USER 10001:10001
VOLUME /var/lib/waterbug /var/cache/waterbug
EXPOSE 8642
HEALTHCHECK --interval=10s --timeout=5s --start-period=90s \
  CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8642); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["waterbug", "serve", "--host", "0.0.0.0", "--port", "8642", "--no-browser"]
