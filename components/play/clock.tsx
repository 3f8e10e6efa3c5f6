import { type ReactNode, useMemo } from "react";
import type { Readable } from "@/lib/client/observable";
import { readStopwatch } from "@/lib/client/table/stopwatch";
import type { TableState } from "@/lib/client/table/table";
import { formatTime } from "@/lib/messages/formats";
import { checkOften } from "../ui/use-readable";
import { LiveText } from "../ui/use-live";

export function Clock({ source }: { source: Readable<TableState | null> }): ReactNode {
  const ticking = useMemo(() => ({ get: source.get, subscribe: checkOften }), [source]);
  return <LiveText source={ticking} text={({ stopwatch }) => formatTime(readStopwatch(stopwatch))} />;
}
