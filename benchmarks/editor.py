#!/usr/bin/env python3
"""Times a language server while a user types in a file of 10 MB: editor.py ./mlir4j lsp"""
import json
import statistics
import subprocess
import sys
import time

FUNCTIONS, STEPS, ROUNDS = 4200, 56, 12
FILE = {"uri": "untitled:large.mlir"}


def function(n):
    steps = "".join(f"  %v{i + 1} = arith.{'addi' if i % 2 else 'muli'} %v{i}, %factor : i32\n" for i in range(STEPS))
    return (f"func.func @f{n}(%v0: i32, %factor: i32) -> i32 {{\n{steps}"
            f"  %r = call @f{n // 2}(%v{STEPS}, %v0) : (i32, i32) -> i32\n  return %r : i32\n}}\n")


def send(method, params, **identity):
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **identity}).encode()
    server.stdin.write(b"Content-Length: %d\r\n\r\n" % len(body) + body)
    server.stdin.flush()


def receive(wanted):
    while True:
        headers = dict(line.decode().lower().split(":", 1) for line in iter(server.stdout.readline, b"\r\n"))
        message = json.loads(server.stdout.read(int(headers["content-length"])))
        if message.get("method") == "textDocument/publishDiagnostics":
            published[message["params"]["version"]] = message["params"]["diagnostics"]
        if wanted(message):
            return message


def ask(method, line, character, **more):
    send("textDocument/" + method, {"textDocument": FILE, "position": {"line": line, "character": character}, **more}, id=1)
    assert receive(lambda message: "id" in message)["result"]


def type_at(line, start, end, text):
    global version
    version += 1
    span = {"start": {"line": line, "character": start}, "end": {"line": line, "character": end}}
    send("textDocument/didChange", {"textDocument": {**FILE, "version": version}, "contentChanges": [{"range": span, "text": text}]})


def problems():
    if version not in published:
        receive(lambda _: version in published)
    return published[version]


def timed(label, *steps):
    start = time.perf_counter()
    for step in steps:
        step()
    times.setdefault(label, []).append(time.perf_counter() - start)


times, published, version = {}, {}, 1
text = "".join(map(function, range(FUNCTIONS)))
server = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
timed("start", lambda: send("initialize", {"capabilities": {}}, id=0), lambda: receive(lambda message: "id" in message))
timed(f"open {len(text) / 1e6:.1f} MB, until errors are known",
      lambda: send("textDocument/didOpen", {"textDocument": {**FILE, "languageId": "mlir", "version": 1, "text": text}}), problems)
for n in range(ROUNDS):
    top = (n * 337 + 100) * (STEPS + 4)
    timed("hover", lambda: ask("hover", top + 3, 3))
    timed("keystroke, then completion", lambda: type_at(top + 3, 20, 22, ""), lambda: ask("completion", top + 3, 20))
    timed("keystroke, until an error shows", lambda: type_at(top + 3, 20, 20, "v"), problems)
    timed("keystroke, then a function's references", lambda: type_at(top + 3, 21, 21, "2"),
          lambda: ask("references", top, 11, context={"includeDeclaration": True}))
    assert not problems()
for label, seconds in times.items():
    print(f"{label}: {statistics.median(seconds) * 1000:.0f} ms")
server.stdin.close()
