// `t` for code in the table's first load. It takes only the keys that every page opens with.
import { formatMessage, type Translate } from "./catalogue";
import type { FirstLoad, Sentences } from "./generated/keys";

export const t = formatMessage as Translate<keyof Sentences & (FirstLoad | `${FirstLoad}.${string}`)>;
