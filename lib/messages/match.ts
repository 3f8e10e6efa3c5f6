// Live matches.
import type { Bot } from "../engine/match";

export const BOT_NAMES: Record<Bot, string> = {
  careless: "Careless bot",
  casual: "Casual bot",
  "longest-run": "Long-run bot",
  caddie: "The caddie",
};
