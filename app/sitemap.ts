import type { MetadataRoute } from "next";
import { PAGES } from "@/components/site/pages";
import { getServices } from "@/lib/server/services";

export const dynamic = "force-dynamic";

export default function sitemap(): MetadataRoute.Sitemap {
  return PAGES.filter(({ personal }) => !personal).map(({ href }) => ({ url: getServices().origins.site + href }));
}
