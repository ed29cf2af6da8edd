"""Put any model behind `allot eval`, through a Messages API on loopback whose answers come from files.

The operator starts a run, which ends when every request has been answered:

    python -m tests.bench.relay run FOLDER FILE [OPTIONS OF allot eval]

The model reads FOLDER/prompt.md once, and then needs only these, which show it nothing but requests:

    python -m tests.bench.relay next FOLDER       prints the waiting requests
    python -m tests.bench.relay answer FOLDER     takes answers on standard input, then does as `next`

FOLDER/prompt.json and FOLDER/requests/ID.json together are each exact request. Answers are kept in
FOLDER/answers/, so another run asks only for the requests that differ. Token counts are estimates.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import threading
import time
from pathlib import Path

from jsonschema import Draft202012Validator

from core.problem.json_input import exact_json
from tests.support.claude import ClaudeServer, error, reply, text
from tests.support.claude_rules import conversation_digest

PAGE = 26_000
"""Characters of requests to print at once."""
FORMAT = """\
Answer each request by itself, as if it were the only one. An answer starts a line, in one of two forms:
ID TOOL_NAME {"the": "input, as JSON"}
ID text Words, for a reply that calls no tool."""
_SHARED = ("system", "tools")
_ANSWER = re.compile(r"^([0-9a-f]{8}) +(\w+)\s*(.*?)\s*(?=^[0-9a-f]{8} |\Z)", re.M | re.S)
_NO_DEADLINE = "86400"


def _write(path, content):
    """A reader never sees half a file."""
    draft = path.with_name(f".{path.name}.{threading.get_ident()}")
    draft.write_text(content, encoding="utf-8")
    draft.replace(path)


class Relay(ClaudeServer):
    def __init__(self, folder, poll=0.25):
        super().__init__("relay")
        self.folder, self._poll = folder, poll
        for name in ("requests", "answers", "waiting"):
            (folder / name).mkdir(parents=True, exist_ok=True)
        for stale in [folder / "finished", *(folder / "waiting").iterdir()]:
            stale.unlink(missing_ok=True)
        self._prompt = None
        self.respond_with(self._relay)

    def __exit__(self, *failure):
        super().__exit__(*failure)
        (self.folder / "finished").touch()

    def _relay(self, request):
        name = conversation_digest(request)[:8]
        if (shared := {part: request[part] for part in _SHARED}) != self._prompt:
            _write(self.folder / "prompt.json", json.dumps(shared))
            _write(self.folder / "prompt.md", _readable_prompt(shared))
            self._prompt = shared
        own = {part: request[part] for part in request if part not in _SHARED}
        _write(self.folder / f"requests/{name}.json", json.dumps(own))
        answer = self.folder / f"answers/{name}.json"
        if not answer.exists():
            (self.folder / f"waiting/{name}").touch()
        while not answer.exists():
            if self.closing.wait(self._poll):
                return error(400, "The relay was stopped.")
        return reply(exact_json(answer.read_bytes()))


def _readable_prompt(shared):
    parts = ["=== SYSTEM ===", *(block["text"] for block in shared["system"])]
    for tool in shared["tools"]:
        strict = " (strict: the input must match the schema exactly)" * bool(tool.get("strict"))
        schema = json.dumps(tool["input_schema"], ensure_ascii=False)
        parts += [f"=== TOOL {tool['name']}{strict} ===", tool["description"], f"Input schema: {schema}"]
    return "\n\n".join(parts) + "\n"


def _readable_request(folder, name):
    parts = [f"########## REQUEST {name} ##########"]
    for message in json.loads((folder / f"requests/{name}.json").read_bytes())["messages"]:
        parts += [f"=== {message['role'].upper()} ===", *filter(None, map(_readable, message["content"]))]
    return "\n".join(parts)


def _readable(block):
    match block["type"]:
        case "tool_use":
            return f"Call of {block['name']}: {json.dumps(block['input'], ensure_ascii=False)}"
        case "tool_result":
            return f"Tool {'error' if block.get('is_error') else 'result'}: {block['content']}"
    return block.get("text")


def waiting(folder, share=(1, 1)):
    """The open requests, oldest first. Share (2, 3) is the second of three disjoint parts of them."""
    marks = sorted(folder.glob("waiting/*"), key=lambda mark: mark.stat().st_mtime)
    return [
        mark.name
        for mark in marks
        if int(mark.name, 16) % share[1] == share[0] - 1
        and not (folder / f"answers/{mark.name}.json").exists()
    ]


def next_page(folder, share=(1, 1), quiet=3.0, patience=120.0):
    """The waiting requests, once no new one has come for `quiet` seconds."""
    names, give_up = None, time.monotonic() + patience
    while not (folder / "finished").exists():
        names, before = waiting(folder, share), names
        if names and names == before:
            return _page(folder, names)
        if time.monotonic() > give_up:
            return "Nothing is waiting yet. Ask for the next requests again."
        time.sleep(quiet)
    return "FINISHED. There are no more requests."


def _page(folder, names):
    shown = []
    for name in names:
        request = _readable_request(folder, name)
        if shown and sum(map(len, shown)) + len(request) > PAGE:
            break
        shown.append(request)
    return "\n\n".join([*shown, f"########## {len(shown)} of {len(names)} waiting ##########\n{FORMAT}"])


def submit(folder, answers):
    """Store each answer that the real service could have sent, and say what is wrong with the others."""
    found = _ANSWER.findall(answers)
    faults = [] if found else ["No answer was found."]
    for name, kind, body in found:
        if name not in waiting(folder):
            faults.append(f"{name}: no such request is waiting.")
            continue
        try:
            _write(folder / f"answers/{name}.json", _block(folder, kind, body))
        except ValueError as fault:
            faults.append(f"{name}: {fault}")
            with (folder / "malformed.txt").open("a", encoding="utf-8") as log:
                print(name, " ".join(str(fault).split()), file=log)
    return faults


def _block(folder, kind, body):
    """The service sends only whole JSON, and holds a strict tool to its schema. Other slips go through."""
    if kind == "text":
        return json.dumps(text(body))
    if not isinstance(arguments := json.loads(body or "{}"), dict):
        raise ValueError("A tool's input is a JSON object.")
    for tool in json.loads((folder / "prompt.json").read_bytes())["tools"]:
        if tool["name"] == kind and tool.get("strict"):
            slips = Draft202012Validator(tool["input_schema"]).iter_errors(arguments)
            if said := "; ".join(f"{slip.json_path}: {slip.message}" for slip in slips):
                raise ValueError(said)
    return f'{{"type": "tool_use", "name": "{kind}", "input": {body or "{}"}}}'


def run(folder, options):
    """`allot eval` with every conversation in flight at once, and a day for each turn."""
    with Relay(folder) as relay:
        command = [Path(sys.executable).with_name("allot"), "eval", "--concurrency", "100", *options]
        settings = relay.env | {"ALLOT_TURN_SECONDS": _NO_DEADLINE}
        code = subprocess.run(command, env=os.environ | settings, check=False).returncode
    log = folder / "malformed.txt"
    malformed = len(log.read_bytes().splitlines()) if log.exists() else 0
    print(f"Malformed answers sent back, which count as no call: {malformed}", file=sys.stderr)
    for refusal in relay.refused:
        print(f"Refused request: {refusal}", file=sys.stderr)
    return code


def _share(written):
    part, parts = map(int, written.split("/"))
    if not 1 <= part <= parts:
        raise ValueError(written)
    return part, parts


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["run", "next", "answer"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--share", type=_share, default=(1, 1), help="2/3: the second of three answerers")
    given, options = parser.parse_known_args()
    if given.command == "run":
        sys.exit(run(given.folder, options))
    if options:
        parser.error(f"unrecognized arguments: {' '.join(options)}")
    if not (given.folder / "waiting").is_dir():
        parser.error(f"no run has been started in {given.folder}")
    if given.command == "answer":
        for fault in submit(given.folder, sys.stdin.read()):
            print(f"NOT TAKEN {fault}")
    print(next_page(given.folder, given.share))


if __name__ == "__main__":
    main()
