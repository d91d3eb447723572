// One test file, because each would load LangChain anew, which takes longer than its tests.
import "./agent-cases.js";
import "./file-cases.js";
import "./folder-cases.js";
import "./on-demand-cases.js";
import "./threads-cases.js";
