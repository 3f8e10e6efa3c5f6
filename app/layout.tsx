import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import { headers } from "next/headers";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { CardArt } from "@/components/board/card-art";
import { OnceSettled } from "@/components/site/once-settled";
import { APPLY_BEFORE_PAINT } from "@/lib/client/preferences";
import { t } from "@/lib/messages/t";
import { getServices } from "@/lib/server/services";
import "./styles/index.css";
import { AwaitWords } from "@/components/site/await-words";
import { DoubleTapGuard } from "@/components/site/double-tap-guard";

const display = localFont({
  src: "../node_modules/@fontsource/barlow-condensed/files/barlow-condensed-latin-700-normal.woff2",
  weight: "700",
  // Ranks are drawn to fit this face, so they wait for it. It is far smaller than the scripts that deal them.
  display: "block",
  variable: "--font-barlow-condensed",
});

const text = localFont({
  src: [
    { path: "../node_modules/@fontsource/barlow/files/barlow-latin-400-normal.woff2", weight: "400" },
    { path: "../node_modules/@fontsource/barlow/files/barlow-latin-600-normal.woff2", weight: "600" },
  ],
  // Swapping it in late would move the page, so a slow first visit keeps the device's own face.
  display: "optional",
  variable: "--font-barlow",
});

export async function generateMetadata(): Promise<Metadata> {
  // The site's address is a setting, so it is known only once a request has come.
  await connection();
  return {
    metadataBase: new URL(getServices().origins.site),
    title: { default: t("pages.home.title"), template: `%s · ${t("site.name")}` },
    description: t("pages.home.description"),
    icons: { icon: [{ url: "/icon.svg", type: "image/svg+xml" }], apple: "/icon-192.png" },
    openGraph: {
      siteName: t("site.name"),
      type: "website",
      images: { url: "/preview.jpg", width: 1200, height: 630, alt: t("pages.previewPicture") },
    },
    twitter: { card: "summary_large_image" },
  };
}

export const viewport: Viewport = { viewportFit: "cover", themeColor: "#0f4a32" };

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const nonce = (await headers()).get("x-nonce") ?? undefined;
  const { language, urls } = golfCatalogue;
  return (
    <html lang={language} className={`${display.variable} ${text.variable}`} suppressHydrationWarning>
      <head>
        <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: APPLY_BEFORE_PAINT }} />
        {/* eslint-disable-next-line @next/next/no-sync-scripts -- Nothing can render before it. It comes with the styles. */}
        <script nonce={nonce} suppressHydrationWarning src={urls.firstLoad} />
      </head>
      <body>
        <CardArt />
        <AwaitWords src={urls.firstLoad}>
          {children}
          <OnceSettled />
        </AwaitWords>
        <DoubleTapGuard />
      </body>
    </html>
  );
}
