"""A Python agent behind `rb proxy`. Usage: python-agent.py openai|anthropic TICKET [PROXY_URL]"""

import json
import os
import subprocess
import sys
import urllib.request

sdk, ticket = sys.argv[1:3]
proxy = sys.argv[3] if len(sys.argv) > 3 else "http://127.0.0.1:8787"
key = os.environ[f"{sdk.upper()}_API_KEY"]
# The proxy puts each unit, here a ticket, in one arm of the experiment: with rb or without.
headers = {"x-rb-agent": "test-explainer", "x-rb-experiment": "rollout", "x-rb-unit": ticket}


def rb(route, body=None):
    """The proxy's own routes. The key that made the model calls says whose originals these are."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"{proxy}/rb/{route}", data, {"authorization": f"Bearer {key}"})
    with urllib.request.urlopen(request) as response:
        return json.load(response)


def run_tool(name, arguments):
    if name == "read_output":
        return rb("read_output", arguments)["text"]
    done = subprocess.run([sys.executable, "-m", "unittest", "-v"], capture_output=True, text=True)
    return done.stdout + done.stderr


tools = [
    {"name": "run_tests", "description": "Runs the tests.", "input_schema": {"type": "object", "properties": {}}},
    rb("read_output"),
]
messages = [{"role": "user", "content": "Run the tests, and say why they fail."}]


def with_openai():
    from openai import OpenAI

    client = OpenAI(base_url=f"{proxy}/openai/v1", default_headers=headers)
    functions = [
        {"type": "function", "function": {"name": t["name"], "description": t["description"], "parameters": t["input_schema"]}}
        for t in tools
    ]
    while True:
        response = client.chat.completions.with_raw_response.create(model="gpt-5", messages=messages, tools=functions)
        reply = response.parse().choices[0].message
        if not reply.tool_calls:
            return reply.content, response.headers["x-rb-run-id"]
        messages.append(reply)
        for call in reply.tool_calls:
            text = run_tool(call.function.name, json.loads(call.function.arguments))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": text})


def with_anthropic():
    from anthropic import Anthropic

    client = Anthropic(base_url=f"{proxy}/anthropic", default_headers=headers)
    while True:
        response = client.messages.with_raw_response.create(
            model="claude-sonnet-5-5", max_tokens=4096, messages=messages, tools=tools
        )
        reply = response.parse()
        calls = [block for block in reply.content if block.type == "tool_use"]
        if not calls:
            return "".join(block.text for block in reply.content if block.type == "text"), response.headers["x-rb-run-id"]
        results = [{"type": "tool_result", "tool_use_id": c.id, "content": run_tool(c.name, c.input)} for c in calls]
        messages.extend([{"role": "assistant", "content": reply.content}, {"role": "user", "content": results}])


answer, run_id = {"openai": with_openai, "anthropic": with_anthropic}[sdk]()
print(answer)
# Put your own check here. An outcome may also come days later.
rb("outcome", {"run_id": run_id, "outcome": "success" if answer else "failure"})
