"""A Messages API on loopback whose answers come from files, so that any model can be put behind Allot.

    python -m tests.bench.relay FOLDER --port 8790
    ANTHROPIC_API_KEY=relay ANTHROPIC_BASE_URL=http://127.0.0.1:8790 allot eval FILE

FOLDER/prompts/HASH.md    a system prompt and its tools, written once
FOLDER/requests/HASH.md   one request's messages, and the name of its prompt
FOLDER/answers/HASH.json  its answer, for you to write: a JSON list of content blocks, such as
                          [{"type": "tool_use", "name": "stay_silent", "input": {}}]
FOLDER/waiting/HASH       there while the request is open; it says what is wrong with an unusable answer

Answers are kept, so a second run asks only for the requests that differ.
"""

import argparse
import json
import threading
from contextlib import suppress
from pathlib import Path

from core.problem.reading import exact_json
from tests.support.claude import ClaudeServer, error, reply
from tests.support.claude_rules import conversation_digest, digest

KEY = "relay"


class Relay(ClaudeServer):
    def __init__(self, folder, port=0, poll=0.25):
        super().__init__(KEY, port)
        self.folder, self._poll = Path(folder), poll
        self._writing = threading.Lock()
        for name in ("prompts", "requests", "answers", "waiting"):
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        for stale in (self.folder / "waiting").iterdir():
            stale.unlink()
        self.respond_with(self._relay)

    def _relay(self, request):
        name = conversation_digest(request)
        prompt = f"prompts/{digest([request.get('system'), request.get('tools')])}.md"
        self._write(prompt, _prompt(request))
        self._write(f"requests/{name}.md", f"System prompt and tools: {prompt}\n\n{_messages(request)}\n")
        while not self.closing.is_set():
            try:
                blocks = _blocks(self.folder / f"answers/{name}.json")
            except FileNotFoundError:
                self._write(f"waiting/{name}", "")
            except ValueError as fault:
                self._write(f"waiting/{name}", f"{fault}\n")
            else:
                (self.folder / f"waiting/{name}").unlink(missing_ok=True)
                return reply(*blocks)
            self.closing.wait(self._poll)
        return error(400, "The relay was stopped.")

    def _write(self, name, content):
        """A reader never sees half a file."""
        path, draft = self.folder / name, self.folder / ".draft"
        with self._writing:
            if not path.exists() or path.read_text(encoding="utf-8") != content:
                draft.write_text(content, encoding="utf-8")
                draft.replace(path)


def _prompt(request):
    system = request.get("system", [])
    parts = ["=== SYSTEM ===", system if isinstance(system, str) else "\n".join(b["text"] for b in system)]
    for tool in request.get("tools", []):
        strict = " (strict: the input must match the schema exactly)" * bool(tool.get("strict"))
        schema = json.dumps(tool["input_schema"], ensure_ascii=False)
        parts += [
            f"=== TOOL {tool['name']}{strict} ===",
            tool.get("description", ""),
            f"Input schema: {schema}",
        ]
    return "\n\n".join(parts) + "\n"


def _messages(request):
    parts = []
    for message in request["messages"]:
        content = message["content"]
        parts.append(f"=== {message['role'].upper()} ===")
        parts += [content] if isinstance(content, str) else filter(None, map(_readable, content))
    return "\n\n".join(parts)


def _readable(block):
    match block["type"]:
        case "tool_use":
            return f"Call of {block['name']}: {json.dumps(block['input'], ensure_ascii=False)}"
        case "tool_result":
            return f"Tool {'error' if block.get('is_error') else 'result'}: {block.get('content', '')}"
    return block.get("text")


def _blocks(path):
    match exact_json(path.read_bytes()):
        case [*blocks] if blocks:
            return [_block(block) for block in blocks]
    raise ValueError("The answer must be a JSON list of one or more content blocks.")


def _block(block):
    match block:
        case {"type": "tool_use", "name": str(name), "input": dict(arguments)}:
            return {"type": "tool_use", "name": name, "input": arguments}
        case {"type": "text", "text": str(words)}:
            return {"type": "text", "text": words}
    raise ValueError(
        'A block is {"type": "tool_use", "name": …, "input": {…}} or {"type": "text", "text": …}.'
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--port", type=int, default=8790)
    options = parser.parse_args()
    with Relay(options.folder, options.port) as relay, suppress(KeyboardInterrupt):
        print(f"ANTHROPIC_API_KEY={KEY} ANTHROPIC_BASE_URL={relay.url}", flush=True)
        relay.closing.wait()


if __name__ == "__main__":
    main()
