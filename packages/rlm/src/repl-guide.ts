/** How to use the REPL, for a model. */
export const REPL_GUIDE = `The code is JavaScript. \`ctx\` is the context's whole text. Variables persist, top-level await works, and you get back what you print() and the last expression's value. There are no files, network or modules. Keep big values in variables and print only what you need.
Helpers (on big texts, far faster than your own loops; also under \`helpers.\`):
- On ctx: peek(start, end), lines(first, last), search(pattern, {context_lines, max_results=50}) -> [{line, text, match}], semantic_search(query, top_k), chunk(size, overlap) -> strings, cite(exactText, note), ctx_append(text)
- On any text or array of lines, ctx if left out: line_count, word_count, word_frequency(text, top), count_matches(text, pattern), find_all(text, pattern, group), grep(text, pattern), grep_v, to_lines, head(text, n), tail, uniq, columns(text, index, separator), between(text, open, close), diff(a, b), similarity(a, b), parse_csv(text, delimiter), parse_jsonl
- extract_X(text), X one of numbers, money, percentages, dates, times, timestamps, emails, urls, ips, uuids, hex, paths, versions, env_vars, functions, classes, imports, todos, log_levels, exceptions, json_objects
- On arrays: frequencies(items, key) -> [[value, count]], group_by(items, key), sample(items, n), batches(items, size), to_csv(rows)
- Another model, which sees only what you pass it (await these): sub_query(prompt, text), sub_query_batch(prompt, texts) and sub_query_map(prompts), both parallel, sub_query_strict(prompt, text, pattern). They cost money and have a budget: narrow the text with code first, and count with code, never with a model. If a batch fails or runs out of time, the replies that came are in partial_replies.
- hist: your earlier runs`;
