import type { ReactNode } from "react";
import type { CourseProgress } from "@/lib/client/tour";
import type { Hole } from "@/lib/engine/tour/holes";
import { t } from "@/lib/messages/t";
import { HoleLink } from "../honours/hole-link";
import { MedalIcon } from "../honours/medal";
import { LANDSCAPES } from "./scenery";

const [WIDTH, HEIGHT] = [320, 220];
/** Five holes out and four back. */
const CUPS = [
  [34, 126],
  [95, 132],
  [156, 124],
  [217, 130],
  [280, 128],
  [262, 196],
  [198, 200],
  [134, 194],
  [70, 199],
];
const FAIRWAY =
  "M34 126C64 126 66 132 95 132S128 124 156 124 188 130 217 130 256 126 280 128C312 134 306 194 262 196S226 200 198 200 164 194 134 194 100 199 70 199";

/** A course from above, with a flag for each hole that leads to it. */
export function CourseMap({ progress, next }: { progress: CourseProgress; next: Hole | undefined }): ReactNode {
  const { id } = progress.course;
  const { sky, fairway, drawing } = LANDSCAPES[id];
  return (
    <div className="course-map" style={{ background: `linear-gradient(${sky[0]}, ${sky[1]} 34%)` }}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden>
        {drawing}
        <g fill="none" strokeLinecap="round">
          <path d={FAIRWAY} stroke="#0002" strokeWidth="31" />
          <path d={FAIRWAY} stroke={fairway} strokeWidth="27" />
          <path d={FAIRWAY} stroke="#fff" strokeWidth="1.8" strokeDasharray="0 6" />
        </g>
      </svg>
      <ol>
        {progress.holes.map(({ hole, medal }, index) => (
          <li
            key={index}
            style={{ left: `${(100 * CUPS[index][0]) / WIDTH}%`, top: `${(100 * CUPS[index][1]) / HEIGHT}%` }}
          >
            <HoleLink
              hole={hole}
              className="flag"
              data-medal={medal ?? undefined}
              aria-current={hole === next ? "step" : undefined}
              aria-label={t("tour.flag", {
                course: t(`tour.courses.${id}`),
                hole: hole.number,
                medal: medal ? t(`medalNames.${medal}`) : t("tour.noMedal"),
              })}
            >
              <i />
              {medal && <MedalIcon medal={medal} />}
              <b>{hole.number}</b>
            </HoleLink>
          </li>
        ))}
      </ol>
    </div>
  );
}
