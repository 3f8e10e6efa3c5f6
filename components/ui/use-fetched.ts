import { useEffect, useEffectEvent, useState } from "react";
import { request, type RequestError } from "@/lib/client/request";

export interface Fetched<T> {
  data?: T;
  error?: RequestError;
  reload(): void;
}

/** GETs a path, unless it is null, and again whenever `version` changes. The last answer shows meanwhile. */
export function useFetched<T>(path: string | null, version?: unknown): Fetched<T> {
  const [answer, setAnswer] = useState<{ path: string; data?: T; error?: RequestError }>();
  const [reloads, setReloads] = useState(0);
  const reload = (): void => setReloads((count) => count + 1);

  useEffect(() => {
    if (path === null) return;
    let isWanted = true;
    request<T>("GET", path).then(
      (data) => isWanted && setAnswer({ path, data }),
      (error: RequestError) => isWanted && setAnswer({ path, error }),
    );
    return () => void (isWanted = false);
  }, [path, version, reloads]);

  const onOnline = useEffectEvent(reload);
  useEffect(() => {
    addEventListener("online", onOnline);
    return () => removeEventListener("online", onOnline);
  }, []);

  return { ...(answer?.path === path && answer), reload };
}
