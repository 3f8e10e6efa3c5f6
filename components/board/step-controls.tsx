import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { t } from "@/lib/messages/t";

const MOVE_MS = 750;

interface StepControlsProps {
  /** How many moves have been made, of `length`. */
  index: number;
  length: number;
  onStep(index: number): void;
  autoPlay?: boolean;
}

/** Back, play, forward and a slider, for going through a list of moves. */
export function StepControls({ index, length, onStep, autoPlay = false }: StepControlsProps): ReactNode {
  const [isStarted, setStarted] = useState(autoPlay);
  const isPlaying = isStarted && index < length;

  const advance = useEffectEvent(() => onStep(index + 1));
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(advance, MOVE_MS);
    return () => clearInterval(timer);
  }, [isPlaying]);

  function goTo(next: number): void {
    setStarted(false);
    onStep(Math.min(Math.max(next, 0), length));
  }

  function toggle(): void {
    if (index === length) onStep(0);
    setStarted(!isPlaying);
  }

  return (
    <div className="flex items-center gap-1">
      <button type="button" className="icon-button" aria-label={t("playback.previous")} onClick={() => goTo(index - 1)}>
        <ChevronLeft />
      </button>
      <button
        type="button"
        className="icon-button"
        aria-label={isPlaying ? t("playback.pause") : t("playback.play")}
        onClick={toggle}
      >
        {isPlaying ? <Pause /> : <Play />}
      </button>
      <button type="button" className="icon-button" aria-label={t("playback.next")} onClick={() => goTo(index + 1)}>
        <ChevronRight />
      </button>
      <input
        type="range"
        className="slider"
        aria-label={t("playback.movesMade")}
        max={length}
        value={index}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <span className="note w-16 flex-none pl-2 tabular-nums">
        {index < length ? `${index + 1} / ${length}` : t("playback.end")}
      </span>
    </div>
  );
}
