import { t } from "./t";

/** For a title that holds a player's text. The layout's template would read `$$` or `$&` in it as a pattern. */
export const verbatimTitle = (title: string): { absolute: string } => ({ absolute: `${title} · ${t("site.name")}` });
