import { Observable } from "../observable";

interface TourHole {
  names: [title: string, details: string];
  /** Whether it already has a medal that help could not cost. */
  isHelpFree: boolean;
}

/** The hole of the Tour that is on the table. The holes are not in the first load, so it is set a moment late. */
export const tourHole = new Observable<TourHole | null>(null);
