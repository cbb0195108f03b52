FROM python:3.13-slim

WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY scorebook scorebook
COPY templates templates
COPY static static
RUN pip install --no-cache-dir -c constraints.txt . \
    && useradd --system scorebook \
    && install -d -o scorebook -m 700 /data

USER scorebook
WORKDIR /data
ENV SCOREBOOK_DATA=/data SCOREBOOK_KEEP_AWAKE=false
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["scorebook", "serve"]
