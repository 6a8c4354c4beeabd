FROM python:3.13-slim-bookworm

ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore
WORKDIR /src
COPY requirements.lock .
RUN pip install -r requirements.lock
COPY . .
RUN pip install --no-deps . \
    && useradd --uid 10001 --no-create-home takhteh \
    && install -d -o takhteh /data

USER 10001
WORKDIR /data
VOLUME /data
ENV DATA_DIR=/data HOST=0.0.0.0 PORT=8080
EXPOSE 8080
HEALTHCHECK CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/livez'); assert c.getresponse().status == 200"]
ENTRYPOINT ["takhteh"]
