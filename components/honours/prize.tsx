import type { ReactNode } from "react";
import { setPreferences } from "@/lib/client/preferences";
import { PRIZES } from "@/lib/client/tour";
import type { CourseId } from "@/lib/engine/tour/courses";
import { t } from "@/lib/messages/t";
import { usePreferences } from "../ui/use-readable";

export function PrizeSwatch({ course }: { course: CourseId }): ReactNode {
  return <span className="swatch prize" {...{ [`data-${PRIZES[course]}`]: course }} />;
}

/** Puts the card back or the felt that a course gave on the table. */
export function UsePrize({ course }: { course: CourseId }): ReactNode {
  const look = PRIZES[course];
  const isInUse = usePreferences()[look] === course;
  return (
    <button
      type="button"
      className="aside-link"
      aria-disabled={isInUse}
      onClick={() => setPreferences({ [look]: course })}
    >
      <PrizeSwatch course={course} />
      <span>{t(isInUse ? `tour.inUse.${look}` : `tour.use.${look}`)}</span>
    </button>
  );
}
