import { EventSourceParserStream } from "eventsource-parser/stream";
import { useEffect, useState } from "react";
import { api } from "./api.js";
import { queryClient } from "./query-client.js";

const NAME = "rb.live";
const RETRY_MS = 2000;
/** A busy server sends hundreds of events a second, and one reading serves them all. */
const REFRESH_MS = 700;
/** The server sends something every five seconds. */
const SILENCE_MS = 15_000;

type News = "changed" | "quiet" | "down";

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** Keeps runs and reports in view up to date. Gives whether the server is in touch. */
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
    // Browsers keep locks from a page that is served over plain HTTP by another computer.
    (navigator.locks ? shareStream : poll)(stop.signal, (news) => {
      stale ||= news === "changed";
      setLive(news !== "down");
    });
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  }, []);
  return live;
}

/** A browser opens six connections to a server at most. So one tab holds the stream, and tells the others. */
function shareStream(signal: AbortSignal, hear: (news: News) => void): void {
  const tabs = new BroadcastChannel(NAME);
  let newest: News | undefined;
  tabs.onmessage = ({ data }: MessageEvent<News | "joined">) => {
    if (data !== "joined") hear(data);
    else if (newest) tabs.postMessage(newest);
  };
  tabs.postMessage("joined");
  const tell = (news: News) => {
    newest = news;
    hear(news);
    tabs.postMessage(news);
  };
  navigator.locks
    .request(NAME, { signal }, () => follow(signal, tell))
    // It rejects when the tab stops waiting.
    .catch(() => {})
    .finally(() => tabs.close());
}

async function follow(signal: AbortSignal, hear: (news: News) => void): Promise<void> {
  while (!signal.aborted) {
    const silence = new AbortController();
    let timer = setTimeout(() => silence.abort(), SILENCE_MS);
    const heard = (news: News) => () => {
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), SILENCE_MS);
      hear(news);
    };
    const ended = AbortSignal.any([signal, silence.signal]);
    await api("monitor/stream?runs=true&steps=false", { signal: ended, timeout: false })
      .then(({ body }) =>
        body
          ?.pipeThrough(new TextDecoderStream())
          .pipeThrough(new EventSourceParserStream({ onComment: heard("quiet") }))
          .pipeTo(new WritableStream({ write: heard("changed") }), { signal: ended }),
      )
      // The header shows that the stream is down, and each page reports its own errors.
      .catch(() => {});
    clearTimeout(timer);
    if (signal.aborted) return;
    hear("down");
    await pause();
  }
}

async function poll(signal: AbortSignal, hear: (news: News) => void): Promise<void> {
  for (let last = ""; !signal.aborted; await pause()) {
    if (document.hidden) continue;
    const newest = await api("monitor/runs?sort=updated_at&limit=1", { signal })
      .text()
      .catch(() => "");
    if (!signal.aborted) hear(newest === "" ? "down" : newest === last ? "quiet" : "changed");
    last = newest;
  }
}
