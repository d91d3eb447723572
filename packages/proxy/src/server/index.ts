export { type ProxiedCall, type ProxyOptions, type StoredOriginals, VENDORS } from "./proxy-options.js";
export { type RunningProxy, startProxy } from "./start-proxy.js";
