"""Run by .ci/checks/python-sdk.sh. The SDK hides its failures in log warnings, so any warning fails a test."""

import json
import logging
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import httpx
from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.tools import tool
from reasonblocks import CodebaseMemory, ReasonBlocks, assign_arm
from reasonblocks.api import ReasonBlocksAPI
from reasonblocks.format_routing import render_pattern
from reasonblocks.monitor_client import MonitorClient

ROOT = Path(__file__).parents[3]
ERROR = "ModuleNotFoundError: No module named 'yaml'"
MODELS = ["claude-haiku-4-5", "claude-sonnet-4-6", "claude-opus-4-6"]


@tool
def bash(command: str) -> str:
    """Runs a command."""
    return ERROR


class Looper(BaseChatModel):
    """Runs one failing command six times, and keeps what it is sent."""

    requests: list[str] = []

    @property
    def _llm_type(self) -> str:
        return "looper"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **options) -> ChatResult:
        self.requests.append("\n".join(str(message.content) for message in messages))
        call = {"name": "bash", "args": {"command": "python report.py"}, "id": f"call-{len(self.requests)}"}
        reply = AIMessage(
            f"Hmm, maybe I was wrong. It still fails with {ERROR}, and I am not sure why.",
            tool_calls=[call] if len(self.requests) <= 6 else [],
            usage_metadata={"input_tokens": 900, "output_tokens": 30, "total_tokens": 930},
        )
        return ChatResult(generations=[ChatGeneration(message=reply)])


class PythonSdk(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        folder = cls.enterClassContext(tempfile.TemporaryDirectory())
        command = ["node", ROOT / "apps/cli/dist/bin.js", "serve", "--host", "127.0.0.1", "--port", "0", "--json"]
        server = cls.enterClassContext(subprocess.Popen([*command, "--db", f"{folder}/rb.db"], stdout=subprocess.PIPE))
        cls.addClassCleanup(server.terminate)
        started = json.loads(server.stdout.readline())
        cls.access = {"api_key": started["key"], "base_url": started["url"]}
        cls.api = ReasonBlocksAPI(**cls.access)
        cls.monitor = MonitorClient(**cls.access)

        cls.monitor.start_run(run_id="team/teacher", task="Fix the report")
        recovery = [("python report.py", ERROR), ("pip install pyyaml", "Installed"), ("python report.py", "ok")]
        for index, (command, output) in enumerate(recovery):
            step = {"action": "bash", "action_input": command, "observation": output, "is_error": output == ERROR}
            cls.monitor.log_step(run_id="team/teacher", step_index=index, **step)
        cls.monitor.finish_run(run_id="team/teacher", outcome="success")
        deadline = time.monotonic() + 30
        while not cls.api.retrieve_traces(ERROR, "e1") and time.monotonic() < deadline:
            time.sleep(0.1)

    def setUp(self) -> None:
        self.enterContext(self.assertNoLogs("reasonblocks", logging.WARNING))

    def test_renders_every_tier_for_every_model(self) -> None:
        for tier, context, expected in [
            ("e1", ERROR, "pip install pyyaml"),
            ("e2", "No replacement was performed, old_str did not appear verbatim", "A fresh read"),
            ("e3", "", None),
        ]:
            fields = self.api.retrieve_traces(context, tier)[0].fields
            for model in MODELS:
                self.assertIn(expected or fields["unlock"][:30], render_pattern(tier, model, fields))

    def test_gets_no_weak_match(self) -> None:
        for tier, context in [("e1", "No module is documented"), ("e2", "A replacement was performed")]:
            self.assertEqual(self.api.retrieve_traces(context, tier), [])
            unfiltered = httpx.post(
                f"{self.access['base_url']}/v1/traces/retrieve",
                json={"context": context, "tier": tier},
                headers={"Authorization": f"Bearer {self.access['api_key']}"},
            )
            self.assertNotEqual(unfiltered.json()["traces"], [])

    def test_steers_and_reports_a_langchain_agent(self) -> None:
        model = Looper()
        with ReasonBlocks(**self.access).middleware(run_id="looper", model=MODELS[1]) as middleware:
            create_agent(model, [bash], middleware=[middleware]).invoke({"messages": [("user", "Fix the report")]})
        middleware.close()
        self.assertIn(self.api.retrieve_traces("", "e3")[0].fields["unlock"][:30], model.requests[0])
        self.assertIn("pip install pyyaml", "".join(model.requests))
        run = self.monitor.get_run("looper")
        self.assertEqual(run["status"], "success")
        self.assertGreaterEqual(run["step_count"], 6)
        self.assertIn("looper", [listed["run_id"] for listed in self.monitor.list_runs(limit=10_000)])
        self.assertEqual(self.monitor.health_summary()["runs"], 2)
        self.assertIsNotNone(self.api.score_step("Hmm, I am not sure.", ""))

    def test_keeps_findings(self) -> None:
        memory = CodebaseMemory("my-org/my-repo", **self.access)
        self.assertEqual(memory.store_many([{"content": "Dates are parsed as UTC", "file_path": "pkg/dates.py"}, {"content": "Tax rounds down"}]), 2)
        self.assertIn("pkg/dates.py", memory.format_recall("how are dates parsed"))
        self.assertEqual(memory.coverage_for(["dates.py"]), 1)
        self.assertEqual(memory.invalidate(["pkg/dates.py"]), 1)
        self.assertIs(memory.clear(), True)
        self.assertEqual(memory.list_all(), [])

    def test_assigns_the_same_arms(self) -> None:
        units = [f"tâche-{index}" for index in range(2000)]
        script = f"""
            import {{ assignArm }} from {json.dumps((ROOT / "packages/core/dist/index.js").as_uri())};
            const arms = {json.dumps(units)}.map((unit) => assignArm("rollout", unit, 0.25, {{ assignment: "python" }}));
            console.log(JSON.stringify(arms));"""
        arms = subprocess.run(["node", "--input-type=module"], input=script, capture_output=True, text=True, check=True)
        self.assertEqual(json.loads(arms.stdout), [assign_arm("rollout", unit, on_fraction=0.25) for unit in units])


unittest.main(warnings="ignore")
