"""A real `scorebook serve` process, on loopback."""

import re
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

SCOREBOOK = [sys.executable, "-c", "from scorebook.cli import main; main()"]


class Server:
    def __init__(self, data, command=SCOREBOOK, **popen):
        self.data, self.port, self.process = data, 0, None
        self._command, self._popen = command, popen

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return Path(self._log.name).read_text(errors="replace")

    def start(self):
        """On the same port as before, if it has run before."""
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115
        where = ["--host", "127.0.0.1", "--port", str(self.port)]
        where += ["--data", str(self.data)] if self.data else []
        self.process = subprocess.Popen(
            [*self._command, "serve", *where], stdout=self._log, stderr=self._log, **self._popen
        )
        for _ in range(6000):
            if found := re.search(r"(?s)http://127\.0\.0\.1:(\d+).*Ctrl-C stops", self.output):
                self.port = int(found[1])
                urllib.request.urlopen(f"{self.url}/healthz", timeout=30).close()
                return self
            assert self.process.poll() is None, self.output
            time.sleep(0.01)
        self.process.kill()
        raise TimeoutError(self.output)

    def stop(self, how=signal.SIGINT):
        if self.process.poll() is None:
            self.process.send_signal(how)
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()  # one that hangs must not outlive the tests

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
