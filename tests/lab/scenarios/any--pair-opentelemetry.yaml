python: '3.12'
setup:
- uv pip install opentelemetry-sdk==1.27.0 opentelemetry-exporter-otlp-proto-http==1.27.0
- pip install --upgrade opentelemetry-sdk
- printf 'from opentelemetry.sdk.trace import TracerProvider\nfrom opentelemetry.exporter.otlp.proto.http._log_exporter import OTLPLogExporter\n' > telemetry.py
fails: python telemetry.py
known_fix:
- pip install --upgrade opentelemetry-exporter-otlp-proto-http
