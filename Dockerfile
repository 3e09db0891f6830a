FROM python:3.14-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/demonrace && /opt/demonrace/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.14-slim
RUN useradd --create-home --uid 10001 demonrace
COPY --from=build /opt/demonrace /opt/demonrace
# DEMONRACE_PLATFORM makes PORT and REDIS_URL count.
ENV PATH=/opt/demonrace/bin:$PATH DEMONRACE_HOST=0.0.0.0 DEMONRACE_PLATFORM=1
USER 10001
# With no Redis given, the embedded one and its data live in /home/demonrace, so mount a volume there.
# The image declares none, since Railway refuses to build one that does.
EXPOSE 8765
CMD ["demonrace", "serve"]
