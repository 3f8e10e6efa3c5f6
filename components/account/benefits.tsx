import { MonitorSmartphone, ShieldCheck, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { t, texts } from "@/lib/messages/t";

const ICONS = [
  ["kept", ShieldCheck],
  ["anywhere", MonitorSmartphone],
  ["named", Trophy],
] as const;

export function Benefits(): ReactNode {
  return (
    <ul
      aria-label={t("benefits.label")}
      className="felt mt-0 mb-4 grid max-w-none gap-3 rounded-[0.9rem] p-4 md:grid-cols-3 md:gap-6 md:p-6"
    >
      {ICONS.map(([name, Icon]) => ({ Icon, ...texts(`benefits.${name}`) })).map(({ Icon, title, about }) => (
        <li key={title} className="flex items-center gap-3 md:items-start">
          <Icon aria-hidden className="size-7 flex-none text-gold md:size-8" />
          <div className="min-w-0">
            <strong className="block font-display text-xl leading-tight font-bold md:text-2xl">{title}</strong>
            <span className="block text-[0.95rem] leading-snug">{about}</span>
          </div>
        </li>
      ))}
    </ul>
  );
}
