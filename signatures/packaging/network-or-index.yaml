format: 1
title: The installer cannot reach the package index
source: The source of pip, uv, Poetry and conda; the messages of mamba, Git and CMake; pip's "HTTPS Certificates"; runs against a local index
explains: [no-matching-distribution, module-not-installed, corrupt-install, submodules-missing]

patterns:
  # Only the last retry of a series, and only if no progress follows it.
  - id: retries
    regex: >-
      Retrying \(Retry\(total=.{0,100}after connection broken by(?!.*\n.{0,30}(Retrying|Downloading|Collecting|Using
      cached|Requirement already|Installing))
    when: not clue.index_answered and (installing or line is like("/simple/|/whl/|/packages/"))
    unless: &not_a_package huggingface|hf\.co\b|hf-mirror|modelscope|wandb|posthog|sentry
    confidence: high
    examples:
      - |
        WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ProxyError('Cannot connect to proxy.', OSError(0, 'Error'))': /simple/six/
        ERROR: Could not find a version that satisfies the requirement six (from versions: none)
    counterexamples:
      - |
        WARNING: Retrying (Retry(total=4, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ReadTimeoutError("Read timed out.")': /simple/six/
        Collecting six
        ERROR: No matching distribution found for acme

  - id: pip-fetch
    regex: Could not fetch URL (?!\S+/pip/:)\S+ (There was a problem confirming the ssl|connection error|timed out|(40[137]|429|5\d\d) (Client|Server) Error)
    when: not clue.index_answered
    confidence: high
    examples: ["Could not fetch URL https://index.example/simple/six/: There was a problem confirming the ssl certificate: [SSL: CERTIFICATE_VERIFY_FAILED] - skipping"]
    counterexamples: ["Could not fetch URL https://index.example/simple/pip/: There was a problem confirming the ssl certificate - skipping"]

  - id: no-ssl
    regex: ssl module in Python is not available|Can't connect to HTTPS URL because the SSL module is not available|module is unavailable but required for HTTPS URLs
    counts: install
    confidence: high
    priority: 5
    explains: [dev-headers-missing]
    examples:
      - |
        WARNING: pip is configured with locations that require TLS/SSL, however the ssl module in Python is not available.
        ERROR: No matching distribution found for six
    counterexamples: ["ModuleNotFoundError: No module named 'ssl_tools'"]

  - id: pip-download
    regex: >-
      pip\._vendor\.(urllib3|requests)[\w.]*\.(ReadTimeout|ConnectTimeout|Protocol|SSL|Proxy|MaxRetry|Connection|HTTP)Error|pip\._vendor\.urllib3\.exceptions\.IncompleteRead|Could not install packages due to an
      \w+Error:? .{0,10}(HTTPS?ConnectionPool|Connection (broken|aborted)|Missing dependencies for SOCKS|Could not find a suitable TLS|SSL)|HTTP error
      \d\d\d while getting|error:? (incomplete-download|connection-failed|connection-timeout|ssl-verification-failed|proxy-connection-failed)|Failed to (connect|establish a secure connection) to .{1,200} while fetching|Download failed (after \d+ attempts )?because not enough bytes
    confidence: high
    examples:
      - "pip._vendor.urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host='index.example', port=443): Read timed out."
      - "ERROR: HTTP error 403 while getting https://index.example/acme-1.0-py3-none-any.whl"
    counterexamples: ["requests.exceptions.ReadTimeout: HTTPConnectionPool(host='localhost', port=8000): Read timed out."]

  - id: credentials
    regex: 401 Error, Credentials not correct for|could not be queried due to a lack of valid authentication|is not a trusted or secure host and is being ignored
    when: not clue.index_answered
    confidence: high
    examples:
      - |
        WARNING: 401 Error, Credentials not correct for https://index.example/simple/acme/
        ERROR: No matching distribution found for acme
    counterexamples: ["401 Client Error: Unauthorized for url: https://models.example/config.json"]

  - id: uv
    regex: >-
      error sending request for url|Failed to download distribution due to network timeout|invalid peer certificate|HTTP status
      (client|server) error \(\d\d\d|request or response body error|error decoding response body
    unless: *not_a_package
    counts: install
    confidence: high
    examples:
      - |
        error: Failed to fetch: `https://index.example/simple/six/`
          Caused by: error sending request for url (https://index.example/simple/six/)
          Caused by: invalid peer certificate: UnknownIssuer
    counterexamples: ["RuntimeError: error sending request for url (https://huggingface.co/acme/model)"]

  - id: conda
    regex: >-
      Conda(HTTP|SSL)Error|HTTP 000 CONNECTION FAILED|Downloaded bytes did not match Content-Length|UnavailableInvalidChannel|Conda cannot proceed due to an error in your proxy|Download error
      \(\d+\) (Timeout was|SSL|Could(n't| not) (resolve|connect)|Failure when|Transferred a partial)
    confidence: high
    examples: ["CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://index.example/linux-64/repodata.json>"]
    counterexamples: ["CondaValueError: prefix already exists: /opt/env"]

  - id: other-installer
    regex: All attempts to connect to \S+ failed|Download error on https?://\S+ .{0,200}Some packages may not be found
    confidence: high
    examples: ["All attempts to connect to index.example failed."]
    counterexamples: ["All attempts to load the model failed."]

  - id: build-download
    regex: >-
      fatal:? unable to access 'https?://|RPC failed; curl \d+|unauthenticated git protocol on port 9418|Each download failed|error:? downloading
      'https?://\S+ failed|Error downloading \[https?://|<urlopen error (?!\[Errno 2\])|ContentTooShortError|RemoteDisconnected|curl: \((6|7|28|35|56|60)\)
    unless: *not_a_package
    counts: install
    examples:
      - |
        Collecting git+https://code.example/acme.git
        fatal: unable to access 'https://code.example/acme.git/': Could not resolve host: code.example
      - |
        Building wheel for flash-attn (setup.py) ... error
        error: <urlopen error [Errno 110] Connection timed out>
    counterexamples:
      - |
        Traceback (most recent call last):
          File "train.py", line 9, in <module>
        urllib.error.URLError: <urlopen error [Errno 110] Connection timed out>

  - id: connection
    regex: >-
      CERTIFICATE_VERIFY_FAILED|TLSV1_ALERT_PROTOCOL_VERSION|Read timed out|The read operation timed out|Temporary failure in name resolution|Cannot connect to
      proxy|Max retries exceeded with url|Connection broken:? (IncompleteRead|ConnectionReset)|check_hostname requires server_hostname|pip\._vendor.{1,100} Failed to establish a new connection
    unless: Retrying|huggingface|hf\.co\b|hf-mirror|modelscope|localhost|/simple/pip/|(127\.0\.0\.1|0\.0\.0\.0)', port=.{1,40}url:? /(?!simple|packages)|url:? /(health|ping|ready|v\d/|get_|api/)
    # A traceback that never passes through an installer or a build is a program's own request.
    when: not clue.index_answered and not clue.retry and (build or not traceback.frames or traceback.frames | map(attribute="file") | select("like", "pip|conda[/\\\\]+(gateways|core|cli)|poetry|pdm|setup") | first)
    counts: install
    examples: [{title: "pip install fails", body: "It ends with: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed"}]
    counterexamples:
      - {title: The server does not start after pip install, body: "HTTPConnectionPool(host='10.0.0.4', port=8000): Max retries exceeded with url: /health"}
      - |
        Traceback (most recent call last):
          File "download.py", line 3, in <module>
        ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed

  # A traceback that is cut off before its message still shows that pip was reading from the network.
  - id: cut-off
    regex: pip[/\\]+_vendor[/\\]+urllib3[/\\]+response\.py', line \d+, in _error_catcher
    when: not clue.exception
    consequence: true
    examples: ["ERROR: Exception:\n  File \"/env/pip/_vendor/urllib3/response.py\", line 438, in _error_catcher\n    yield"]
    counterexamples: ["  File \"/env/pip/_vendor/urllib3/response.py\", line 438, in _error_catcher\n    yield\nMemoryError"]

  - id: stated
    regex: >-
      \b(pip3?|conda|uv|torch) install\w* (\S+ ){0,2}?(times|keeps timing) out|\b(SSL|TLS|proxy|certificate|connection|network) errors? (when|while|during|on|with)
      (running )?'(pip3?|conda|uv pip) install
    literals: [times out, timing out, SSL error, TLS error, proxy error, certificate error, connection error, network error]
    unless: \b(CI|build\w*|compil\w+|solv\w+|tests?)\b
    when: not clue.compiling and not marker.success
    counts: subject
    consequence: true
    examples: [{title: pip install keeps timing out, body: It stops at 30% of the download.}]
    counterexamples: [{title: pip install times out, body: "Building wheel for acme (setup.py) ... still running..."}]

clues:
  exception: {regex: '(?-i:^(?!RuntimeError)[\w.]*(Error|Interrupt)\b)', within: 80}
  compiling: Building wheel|Solving environment|looking at multiple versions|backtrack|\bcompil(ing|ation)
  index_answered: {regex: '\(from versions: \d', within: 8}
  retry: {regex: 'Retrying \(Retry', within: 2}
  certificate: {regex: 'CERTIFICATE_VERIFY_FAILED|certificate verif|invalid peer certificate|SSL certificate problem|self.signed cert', within: 5}
  proxy: {regex: 'ProxyError|connect to proxy|your proxy|SOCKS support|Tunnel connection failed|requires server_hostname|proxy-connection', within: 5}
  status: {regex: '(HTTP error |HTTP status \w+ error \(|HTTP )(?P<code>[45]\d\d)\b|\b(?P<code>[45]\d\d) (Client Error|Server Error|Error, Cred|Unauthorized)', within: 2}
  dns: {regex: 'name resolution|Name or service not known|getaddrinfo failed|nodename nor servname|not resolve host|dns error', within: 5}
  slow: {regex: 'Read timed out|read operation timed out|ReadTimeoutError|network timeout|IncompleteRead|not enough bytes|bytes did not match|(times|timing) out|incomplete-download|respond within|response body|ContentTooShort', within: 3}
  reset: {regex: 'connection reset|forcibly closed', within: 6}
  resumed: {regex: 'incomplete-download|not enough bytes were received', within: 3}
  no_match: No matching distribution|Could not find a version that

data:
  refusals:
    40[137]: Check the address in the error and your credentials for it. If it is a mirror, install without the mirror.
    "404": That file or channel is not at the address in the error. Correct the address, or install without the mirror that gave it.
    "*": The fault is on the server's side. Try again later, or without the mirror if you use one.

let:
  tool: '"conda" if pattern == "conda" else "uv" if pattern == "uv" else env.installer or "pip"'
  plain_http: line is like("not a trusted or secure host")
  slow: clue.slow or pattern == "cut-off"

verdict:
  - {when: pattern == "no-ssl", say: "This Python cannot use HTTPS, so pip cannot reach the index"}
  - {when: pattern == "build-download", say: A download that the install needs failed}
  - {when: clue.certificate, say: "{{ tool }} does not trust the server's certificate"}
  - {when: clue.proxy, say: "{{ tool }} cannot get through your proxy"}
  - {when: plain_http, say: "pip ignores your index, because its address is not HTTPS"}
  - {when: clue.status or pattern == "credentials", say: The server refused the download}
  - {when: clue.slow or pattern == "cut-off", say: The download stalled before it finished}
  - "{{ tool }} cannot reach the server that it downloads from"
diagnosis:
  - {when: pattern == "no-ssl", say: Its `ssl` module was not built or cannot load.}
  - {when: clue.certificate, say: "That happens when a company proxy, an antivirus or a private index signs with its own authority."}
  - {when: clue.proxy, say: "A proxy is set in your environment or system settings, and the connection through it fails."}
  - {when: plain_http, say: It uses a plain HTTP index only if that host is named as trusted.}
  - It answered with HTTP {{ clue.status.code }}.
  - {when: pattern == "credentials", say: The index wants credentials that it did not get.}
  - {when: clue.dns, say: "The server's name could not be looked up, so this machine is offline, has no working DNS, or needs a proxy."}
  - {when: clue.slow or pattern == "cut-off", say: "The connection was too slow or was cut, which large wheels make likely."}
  - {when: pattern == "build-download", say: "The install fetches files from outside the package index, and could not get them."}
  - The connection failed before the package could be downloaded.
notes:
  - when: clue.no_match
    say: The "no matching distribution" message follows from that, and does not mean that the package is missing.

remedies:
  - when: pattern == "no-ssl" and not env.conda
    say: "Install OpenSSL's headers, then build or install this Python again:"
    system_package: {apt: libssl-dev, dnf: openssl-devel, apk: openssl-dev, brew: openssl}
    check: python -c "import ssl"
  - when: pattern == "no-ssl"
    say: Activate the environment first, so that conda's Python finds its OpenSSL. Any other Python has to be installed again.
    check: python -c "import ssl"
    examples: ["(base) C:\\work> pip install six\nWARNING: pip is configured with locations that require TLS/SSL, however the ssl module in Python is not available.\nERROR: No matching distribution found for six"]
  - when: pattern != "build-download" and (clue.certificate or (slow and not clue.proxy and not clue.status))
    goal: {reach_index: {installer: tool, fault: '"certificate" if clue.certificate else "cut" if clue.resumed or (clue.reset and tool == "uv") else "slow"'}}
    examples: ["pip._vendor.urllib3.exceptions.ProtocolError: Connection broken: IncompleteRead(7 bytes read)"]
  - when: clue.proxy and pattern != "build-download"
    say: >
      Correct `HTTPS_PROXY`: for most proxies it starts with `http://`, even for HTTPS sites. If you need no proxy,
      bypass it:
    set_env: {NO_PROXY: "*", no_proxy: "*"}
    retry: true
  - when: plain_http or (pattern != "build-download" and (clue.status or pattern == "credentials"))
    say:
      - when: plain_http
        say: Change the index's address to `https://`. `python -m pip config list` shows it, if it is not in your command.
      - "{{ (clue.status.code or '401') | lookup(data.refusals) }}"
    examples: ["WARNING: The repository located at index.example is not a trusted or secure host and is being ignored.\nERROR: No matching distribution found for six"]
  - say: >
      Check that the address in the error is the one you mean and opens from this machine. If your network needs a
      proxy, set `HTTPS_PROXY` to it, then install again.
    then:
      - {when: env.dockerfile, say: "For an image, add `--network=host` to `docker build`, and pass the proxy with `--build-arg HTTPS_PROXY`."}
      - {when: pattern == "build-download", say: "pip's own proxy and mirror settings do not apply to this download."}
check:
  - when: tool == "pip" and pattern != "build-download"
    run: python -m pip index versions pip
    say: lists versions, with no warning about retries.
  - say: The install gets past the download.
