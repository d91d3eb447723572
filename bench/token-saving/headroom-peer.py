"""Reads a list of chat messages on each line, and writes the texts of its tool results as headroom compresses them."""

import json
import sys

from headroom import compress

for line in sys.stdin:
    result = compress(json.loads(line), protect_recent=0, kompress_model="disabled")
    print(json.dumps([message["content"] for message in result.messages if message["role"] == "tool"]), flush=True)
