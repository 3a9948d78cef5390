FROM python:3.12-slim-bookworm AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/offhand/bin:$PATH XDG_CACHE_HOME=/opt/cache
WORKDIR /src
COPY constraints.txt ./
# Plain torch would bring gigabytes of CUDA libraries.
RUN python -m venv /opt/offhand \
    && pip install --no-deps --index-url https://download.pytorch.org/whl/cpu "$(grep '^torch==' constraints.txt)+cpu"
COPY . .
RUN pip install --constraint constraints.txt .
# This exports the encoder and fits the router, so that a container starts with no network.
RUN python scripts/prepare_encoder.py
# Only preparing an encoder needs torch. The second run proves it, and fails the build if not.
ARG KEEP_TORCH=
RUN [ -n "$KEEP_TORCH" ] || { python scripts/remove_torch.py && python scripts/prepare_encoder.py; }

FROM python:3.12-slim-bookworm
RUN useradd --uid 10001 --create-home offhand && install -d -o offhand -g offhand -m 700 /data
COPY --from=build /opt/offhand /opt/offhand
COPY --from=build --chown=offhand:offhand /opt/cache/offhand /home/offhand/.cache/offhand
ENV PATH=/opt/offhand/bin:$PATH OFFHAND_DATA_DIR=/data OFFHAND_HOST=0.0.0.0 OFFHAND_PORT=8000
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:%s/readyz' % os.environ['OFFHAND_PORT'], timeout=4)"]
ENTRYPOINT ["offhand"]
CMD ["serve"]
