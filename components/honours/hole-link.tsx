import type { ComponentProps, ReactNode } from "react";
import { getClient } from "@/lib/client/client";
import { beginUnlessUnderWay } from "@/lib/client/table/fresh-cards";
import { type CourseProgress, holePath, lessonPath, opensWithLesson } from "@/lib/client/tour";
import type { Hole } from "@/lib/engine/tour/holes";

type HoleLinkProps = ComponentProps<"a"> & { hole: Hole };

/** Leads to the game under way on a hole, or else to fresh cards. */
export function HoleLink({ hole, ...link }: HoleLinkProps): ReactNode {
  return <a {...link} href={holePath(hole)} onClick={() => beginUnlessUnderWay(getClient().library, holePath(hole))} />;
}

/** The same by way of the course's lesson, if that comes first. */
export function OnwardLink({ progress, hole, ...link }: HoleLinkProps & { progress: CourseProgress[] }): ReactNode {
  if (!opensWithLesson(hole, progress)) return <HoleLink hole={hole} {...link} />;
  return <a {...link} href={lessonPath(hole.rules, hole.course.theme)} />;
}
