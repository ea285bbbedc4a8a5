# Each installer's settings for a download that fails. `say` has no last mark, and null unsets.
format: 1
source: The source of pip, uv, Poetry and conda; pip's "HTTPS Certificates"; runs against a local index

faults:
  certificate:
    pip:
      say: >-
        Get that authority's certificate from whoever runs the network or the index, and save it here as `ca.pem`. Then
        point pip at it, and clear the two variables that would override it
      set: {PIP_CERT: ca.pem, REQUESTS_CA_BUNDLE: null, CURL_CA_BUNDLE: null}
    uv:
      say: Let uv use the certificates that your system trusts (older releases read the second name)
      set: {UV_SYSTEM_CERTS: "1", UV_NATIVE_TLS: "1"}
      note: If the system lacks that authority too, set `SSL_CERT_FILE` to its PEM file.
    conda:
      say: &save Get that authority's certificate from whoever runs your network, and save it here as `ca.pem`. Then point the installer at it
      set: {CONDA_SSL_VERIFY: ca.pem}
    default: {say: *save, set: {REQUESTS_CA_BUNDLE: ca.pem}}
  slow:
    pip:
      say: Give the download more time, and more attempts
      set: &patient {PIP_RESUME_RETRIES: "50", PIP_TIMEOUT: "600"}
      note: If it breaks off again, upgrade pip, whose newer releases resume a download.
    uv: {say: &more_time Give the download more time, set: {UV_HTTP_TIMEOUT: "600"}}
    poetry: &poetry {say: *more_time, set: {POETRY_REQUESTS_TIMEOUT: "600"}}
    conda: &conda {say: *more_time, set: {CONDA_REMOTE_READ_TIMEOUT_SECS: "600"}}
  cut:
    pip:
      say: See that the temporary folder has room for the file, since a full one gives the same message. If it has, allow more attempts and more time
      set: *patient
    uv:
      say: The connection was cut, not timed out. Allow more attempts, and download one file at a time
      set: {UV_HTTP_RETRIES: "10", UV_CONCURRENT_DOWNLOADS: "1"}
    poetry: *poetry
    conda: *conda
