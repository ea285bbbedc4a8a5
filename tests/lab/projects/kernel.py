"""`restart` starts a fresh Jupyter kernel on this Python. `run CODE` runs a cell, and prints what a notebook shows."""

import contextlib
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

from jupyter_client import BlockingKernelClient, write_connection_file

CONNECTION, PROCESS = "/tmp/kernel.json", Path("/tmp/kernel.pid")


def connected():
    client = BlockingKernelClient(connection_file=CONNECTION)
    client.load_connection_file()
    client.start_channels(hb=False)  # on a busy host, a late heartbeat would count as death
    client.wait_for_ready(timeout=120)
    return client


def restart():
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        os.kill(int(PROCESS.read_text()), signal.SIGKILL)
    write_connection_file(CONNECTION, transport="ipc", ip=f"/tmp/kernel-{os.getpid()}", key=b"lab")
    command = [sys.executable, "-m", "ipykernel_launcher", "-f", CONNECTION]
    PROCESS.write_text(str(subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).pid))
    connected()


def show(message):
    content = message["content"]
    text = "\n".join([*content["traceback"], ""]) if "traceback" in content else content.get("text", "")
    print(re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", text).replace("\r\n", "\n"), end="")


def run(code):
    # `!` and `%pip` raise nothing when their command fails.
    asked = {"status": "globals().pop('_exit_code', 0)"}
    reply = connected().execute_interactive(code, user_expressions=asked, output_hook=show, allow_stdin=False)[
        "content"
    ]
    return reply["status"] != "ok" or reply["user_expressions"]["status"]["data"]["text/plain"] != "0"


if __name__ == "__main__":
    sys.exit(restart() if sys.argv[1] == "restart" else run(sys.argv[2]))
