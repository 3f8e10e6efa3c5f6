import type { MetadataRoute } from "next";
import { PAGES } from "@/components/site/pages";
import { LANGUAGES } from "@/lib/messages/languages";
import { getServices } from "@/lib/server/services";

export const dynamic = "force-dynamic";

export default function sitemap(): MetadataRoute.Sitemap {
  return PAGES.filter(({ personal }) => !personal).map(({ href }) => {
    const url = getServices().origins.site + href;
    return { url, alternates: { languages: Object.fromEntries(LANGUAGES.map((tag) => [tag, `${url}?lang=${tag}`])) } };
  });
}
