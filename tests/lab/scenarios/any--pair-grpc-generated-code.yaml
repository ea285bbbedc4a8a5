python: '3.12'
setup:
- uv pip install grpcio-tools==1.68.1 grpcio==1.68.1
- printf '%s\n' 'syntax = "proto3";' 'message Ping {}' 'service Hello { rpc Say (Ping) returns (Ping); }' > hello.proto
- python -m grpc_tools.protoc -I. --python_out=. --grpc_python_out=. hello.proto
- uv pip uninstall grpcio-tools
- uv pip install grpcio==1.64.1
fails: python -c "import hello_pb2_grpc"
known_fix:
- pip install grpcio==1.68.1
