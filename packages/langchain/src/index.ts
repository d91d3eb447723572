export { toLangchainTools } from "./to-langchain-tools.js";
