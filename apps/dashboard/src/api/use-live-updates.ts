import { EventSourceParserStream } from "eventsource-parser/stream";
import { useEffect, useState } from "react";
import { api } from "./api.js";
import { queryClient } from "./query-client.js";

const RECONNECT_MS = 2000;
/** A busy server sends hundreds of events a second, and one reading serves them all. */
const REFRESH_MS = 700;

/** Keeps runs and reports in view up to date. Gives whether the stream is connected. */
export function useLiveUpdates(): boolean {
  const [live, setLive] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    let stale = false;
    const timer = setInterval(() => {
      if (!stale || document.hidden || queryClient.isFetching() > 0) return;
      stale = false;
      queryClient.invalidateQueries({ predicate: ({ queryKey }) => String(queryKey[0]).startsWith("monitor/") });
    }, REFRESH_MS);
    follow(stop.signal, (connected) => {
      stale ||= connected;
      setLive(connected);
    });
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  }, []);
  return live;
}

async function follow(signal: AbortSignal, onNews: (connected: boolean) => void): Promise<void> {
  while (!signal.aborted) {
    await api("monitor/stream?runs=true", { signal, timeout: false })
      .then(({ body }) =>
        body
          ?.pipeThrough(new TextDecoderStream())
          .pipeThrough(new EventSourceParserStream())
          .pipeTo(new WritableStream({ write: () => onNews(true) }), { signal }),
      )
      // The header shows that the stream is down, and each page reports its own errors.
      .catch(() => {});
    if (signal.aborted) return;
    onNews(false);
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}
