export * from "./actions/index.js";
export * from "./safety/index.js";
export * from "./search/index.js";
export { taskTitle } from "./task-title.js";
