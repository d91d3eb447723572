// What `npm start` runs: the demo, or `rb ARGS` in the folder where the user typed it.
import { main } from "./main.js";

const args = process.argv.slice(2);
process.chdir(process.env.INIT_CWD ?? ".");
await main(args.length > 0 ? args : ["demo"]);
