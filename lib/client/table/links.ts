// Links as they arrive from chat programs and mail, which add to their ends and cut them off.

/** A part of an address, less the full stop or bracket of the sentence that it stood in. */
export const withoutPunctuation = (text: string): string => text.replace(/(?:[\p{P}\p{S}\s]|%[\dA-F]{2}){1,12}$/iu, "");

export const wholeParameter = (query: URLSearchParams, name: string): string | null =>
  query.has(name) ? withoutPunctuation(query.get(name)!) : null;

/** Whether the address ends part-way through a parameter's name. */
export const endsInName = (query: URLSearchParams, name: string): boolean =>
  [...query].some(([key, value]) => value === "" && key !== name && name.startsWith(key));

/** A pool's deal numbers are long, unlike those that people ask for. */
export const isPoolNumber = (number: string | null): boolean => number !== null && number.length >= 9;

/** A pool's numbers are all of one length, so a shorter ninth has lost its end. */
export function endsInNumber(course: string): boolean {
  const [last, ...others] = course.split("-").reverse();
  return (
    /^[\d-]+$/.test(course) &&
    others.every((number) => isPoolNumber(number) && number.length === others[0].length && number.length > last.length)
  );
}

export const matchPath = (id: string): string => `/match/${id}`;
