import { type Command, Option } from "commander";
import { addModelOptions } from "../../models/model-options.js";
import { wholeNumber } from "../../whole-number.js";

const SECONDS_A_DAY = 86_400;

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const addCallOptions = (command: Command): Command =>
  addModelOptions(command)
    .option("--timeout <seconds>", "the longest wait for one call", wholeNumber(1, SECONDS_A_DAY), 300)
    .option("--retries <n>", "further attempts at a call that failed or was blank", wholeNumber(0), 0)
    .option("--json", "print the whole result as JSON");

const maxCallsOption = () => new Option("--max-calls <n>", "stop after this many calls").argParser(wholeNumber(1));

export function addReasoningCommands(program: Command): void {
  addCallOptions(program.command("enhance"))
    .description("Answer a prompt by drafting, checking and revising")
    .argument("[prompt]", "read from standard input if left out")
    .option("--compare", "also show the answer of one plain call")
    .option("--trace", "also show every prompt and reply")
    .addOption(new Option("--mode <mode>", "take this path").choices(["decision", "code", "direct"]))
    .option("--max-cycles <n>", "rounds of checking and revising (default: 2)", wholeNumber(1))
    .option("--branches <n>", "approaches to draft for a decision (default: 3)", wholeNumber(1, 100))
    .addOption(maxCallsOption())
    .addHelpText("after", '\nExample:\n  rb enhance --model claude-cli --compare "Should we rewrite our API in Go?"')
    .action(async (prompt, options) => (await import("./run-enhance.js")).runEnhance(prompt, options));

  addCallOptions(program.command("think"))
    .description("Take a question through a chain of ThinkTools")
    .argument("[question]", "read from standard input if left out")
    .addOption(new Option("--profile <name>", "the chain to run (default: balanced)").conflicts("tool"))
    .option("--tool <name>", "run this tool in place of a profile; may be repeated", repeated)
    .option("--source <file>", "a text file for ProofGuard to check against; may be repeated", repeated)
    .option("--protocols <file>", "a YAML file of your own tools and profiles")
    .option("--list", "show the tools and profiles, and call no model")
    .addOption(new Option("--format <format>", "json is the same as --json").choices(["text", "json"]))
    .option("--mock", "run the steps on scripted replies, with no model and no key")
    .addOption(maxCallsOption())
    .addHelpText(
      "after",
      '\nExample:\n  rb think --model claude-cli --tool proofguard --source a.md --source b.md "The cache is write-through."',
    )
    .action(async (question, options) => (await import("./run-think.js")).runThink(question, options));

  addCallOptions(program.command("eval"))
    .description("Measure enhance on your model, against one plain call and against resampling")
    .argument("[prompt]", "one open task to use in place of the built-in ones; - reads standard input")
    .option("--tasks <file>", "a JSON file of your own tasks")
    .addOption(new Option("--only <kind>", "run one kind of task").choices(["open", "code"]))
    .option("--limit <n>", "use only the first n tasks of each kind", wholeNumber(1))
    .option("--runs <n>", "runs of each task", wholeNumber(1), 2)
    .option("--judge <model>", "the model that scores open answers (default: --model)")
    .option("--judge-base-url <url>", "the address of --judge")
    .option("--seed <n>", "fixes the order in which the judge sees answers", wholeNumber(0), 1)
    .addHelpText(
      "after",
      "\nCode tasks run the model's JavaScript in a child process with no files, keys or subprocesses.\n" +
        "\nExample:\n  rb eval --model openai:llama3.2 --base-url http://localhost:11434/v1 --only code",
    )
    .action(async (prompt, options) => (await import("./eval/run-eval.js")).runEval(prompt, options));
}
