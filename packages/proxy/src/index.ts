export { inputSchemaOf, runTool } from "@rb/core";
export {
  type FetchReply,
  type SteeredFetch,
  type SteeredRequestOptions,
  type SteerFetchOptions,
  steerFetch,
} from "./steer-fetch.js";
