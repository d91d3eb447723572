import type { Tasks, TestCase } from "./tasks.js";

const gives = (returns: TestCase["returns"], ...args: TestCase["args"]): TestCase => ({ args, returns });

export const BUILT_IN_TASKS: Tasks = {
  open: [
    "Our three-person team ships slowly, so we plan to split the app into microservices. How should we start?",
    "Customers who use our mobile app spend twice as much. How do we force everyone onto the app?",
    "Make our onboarding better.",
    "Why does adding an index always make a database faster?",
    "I have six months of savings and one paying client. Should I leave my job to freelance?",
    "Our test passed significance on its second day, so we stopped it. How do we roll out the winner?",
    "A test suite fails one run in ten. Is retrying failed tests automatically a good fix?",
  ],
  code: [
    {
      prompt: "median(numbers) gives the median of an array of numbers, or null if it is empty.",
      function: "median",
      visible: [gives(2, [3, 1, 2]), gives(9.5, [10, 9, 100, 1]), gives(null, [])],
      hidden: [gives(5, [5]), gives(-2, [-1, -3]), gives(20, [100, 3, 20]), gives(2, [2, 2, 2, 7])],
    },
    {
      prompt:
        "mergeRanges(ranges) takes [start, end] pairs in any order, merges those that overlap or share an end, and gives the result sorted by start.",
      function: "mergeRanges",
      visible: [
        gives(
          [[1, 6]],
          [
            [4, 6],
            [1, 4],
          ],
        ),
        gives([], []),
        gives(
          [[1, 9]],
          [
            [1, 9],
            [2, 3],
          ],
        ),
      ],
      hidden: [
        gives(
          [
            [2, 3],
            [10, 12],
          ],
          [
            [10, 12],
            [2, 3],
          ],
        ),
        gives(
          [[-5, 8]],
          [
            [0, 8],
            [-5, 1],
            [2, 2],
          ],
        ),
        gives(
          [
            [1, 2],
            [3, 4],
          ],
          [
            [1, 2],
            [3, 4],
          ],
        ),
      ],
    },
    {
      prompt:
        'parseDuration(text) turns text such as "1h30m5s" into seconds. Each of h, m and s may appear once, in that order, after a whole number. Any other text, the empty one too, gives null.',
      function: "parseDuration",
      visible: [gives(5405, "1h30m5s"), gives(null, ""), gives(null, "5s1h")],
      hidden: [
        gives(0, "0s"),
        gives(5400, "90m"),
        gives(3601, "1h1s"),
        gives(null, "1.5h"),
        gives(null, "12"),
        gives(null, "1h1h"),
      ],
    },
    {
      prompt:
        "splitCents(total, people) divides a whole number of cents, which may be negative, into an array of whole shares that sum to it and differ by at most one. Shares of greater magnitude come first.",
      function: "splitCents",
      visible: [gives([34, 33, 33], 100, 3), gives([-3, -2], -5, 2)],
      hidden: [gives([1, 1, 0, 0], 2, 4), gives([7], 7, 1), gives([-4, -3, -3], -10, 3), gives([0, 0], 0, 2)],
    },
    {
      prompt:
        "splitCsvLine(line) gives the fields of one comma-separated line. A field in double quotes may hold commas, and two double quotes inside it stand for one.",
      function: "splitCsvLine",
      visible: [gives(["a", "b,c"], 'a,"b,c"'), gives(["a", ""], "a,"), gives(['x"y'], '"x""y"')],
      hidden: [gives([""], ""), gives(["", "", ""], ",,"), gives(['"', "z"], '"""",z'), gives(["", " a "], '"", a ')],
    },
  ],
};
