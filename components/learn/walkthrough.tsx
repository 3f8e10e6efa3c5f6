"use client";

import { Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { formatTime } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { FramedBoard } from "../board/framed-board";
import { WALKTHROUGH, walkthroughAt } from "./lessons";

const TICK_MS = 100;
const LENGTH_MS = WALKTHROUGH.seconds * 1000;

export function Walkthrough(): ReactNode {
  const [time, setTime] = useState(0);
  const [isStarted, setStarted] = useState(false);
  const isPlaying = isStarted && time < LENGTH_MS;
  const { step, caption, chapter, next } = walkthroughAt(time / 1000);

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(
      () => !document.hidden && setTime((time) => Math.min(time + TICK_MS, LENGTH_MS)),
      TICK_MS,
    );
    return () => clearInterval(timer);
  }, [isPlaying]);

  function toggle(): void {
    if (time === LENGTH_MS) setTime(0);
    setStarted(!isPlaying);
  }

  return (
    <div className="beside-board">
      <FramedBoard label={t("walkthrough.label")} step={step} pointAt={next} />
      <div className="panel grid gap-3 max-sm:px-3">
        <p aria-live="polite" className="m-0 min-h-[6em] font-semibold">
          {t(`walkthrough.captions.${caption}`)}
        </p>
        <div className="flex items-center gap-3">
          <button type="button" className="button primary w-28" onClick={toggle}>
            {isPlaying ? <Pause size={18} /> : <Play size={18} />}
            <span>{isPlaying ? t("playback.pause") : t("playback.play")}</span>
          </button>
          <input
            type="range"
            className="slider"
            aria-label={t("walkthrough.time")}
            aria-valuetext={formatTime(time)}
            max={WALKTHROUGH.seconds}
            value={Math.floor(time / 1000)}
            onChange={({ target }) => setTime(target.valueAsNumber * 1000)}
          />
          <span className="note whitespace-nowrap tabular-nums">{`${formatTime(time)} / ${formatTime(LENGTH_MS)}`}</span>
        </div>
        <div role="group" aria-label={t("walkthrough.chaptersLabel")} className="segmented grid grid-cols-2">
          {WALKTHROUGH.scenes.map(
            (scene) =>
              scene.chapter && (
                <button
                  key={scene.chapter}
                  type="button"
                  aria-current={scene.chapter === chapter || undefined}
                  onClick={() => setTime(scene.start * 1000)}
                >
                  {t(`walkthrough.chapters.${scene.chapter}`)}
                </button>
              ),
          )}
        </div>
      </div>
    </div>
  );
}
