import type { MetadataRoute } from "next";
import { t, texts } from "@/lib/messages/t";

export const dynamic = "force-dynamic";

export default function manifest(): MetadataRoute.Manifest {
  const icon = (size: number): { src: string; sizes: string; type: string } => ({
    src: `/icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
  });
  return {
    id: "/",
    name: t("site.name"),
    ...texts("pages.installed"),
    start_url: "/",
    display: "standalone",
    background_color: "#17623f",
    theme_color: "#0f4a32",
    categories: ["games"],
    icons: [icon(192), icon(512), { ...icon(512), purpose: "maskable" }],
  };
}
