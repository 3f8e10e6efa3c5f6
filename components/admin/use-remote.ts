import { useCallback, useEffect, useState } from "react";
import { request, type RequestError } from "@/lib/client/request";

/** Goes up whenever the admin changes something, so that every part of the page reads again. */
export interface Changes {
  count: number;
  note(): void;
}

/** The answer to a GET, read again when `path` or `version` changes. The last answer stays until the next comes. */
export function useRemote<T>(path: string | null, version = 0): { data?: T; error?: RequestError } {
  const [state, setState] = useState<{ data?: T; error?: RequestError }>({});
  useEffect(() => {
    if (path === null) return;
    let wanted = true;
    request<T>("GET", path).then(
      (data) => wanted && setState({ data }),
      (error: RequestError) => wanted && setState(({ data }) => ({ data, error })),
    );
    return () => void (wanted = false);
  }, [path, version]);
  return state;
}

interface Action {
  busy: boolean;
  problem: string | null;
  run(work: () => Promise<unknown>): void;
}

export function useAction(changes: Changes): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false, problem: null });
  return {
    ...state,
    run(work) {
      if (state.busy) return;
      setState({ busy: true, problem: null });
      void work()
        .then(
          () => setState({ busy: false, problem: null }),
          (error: Error) => setState({ busy: false, problem: error.message }),
        )
        .then(changes.note);
    },
  };
}

export function useChanges(): Changes {
  const [count, setCount] = useState(0);
  return { count, note: useCallback(() => setCount((before) => before + 1), []) };
}
