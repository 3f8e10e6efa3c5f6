import type { MetadataRoute } from "next";
import { PAGES } from "@/components/site/pages";
import { getServices } from "@/lib/server/services";

export const dynamic = "force-dynamic";

export default function robots(): MetadataRoute.Robots {
  const personal = PAGES.filter(({ personal }) => personal).map(({ href }) => href);
  return {
    rules: { userAgent: "*", disallow: ["/api/", "/admin", ...personal] },
    sitemap: `${getServices().origins.site}/sitemap.xml`,
  };
}
