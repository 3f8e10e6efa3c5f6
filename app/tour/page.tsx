import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { TourPage } from "@/components/tour/tour-page";
import { t, texts } from "@/lib/messages/t";
import "./tour.css";

export const generateMetadata = (): Metadata => texts("pages.tour");

export default function Page(): ReactNode {
  return (
    <PageFrame title={t("pages.tour.title")} path="/tour" lead={t("tour.lead")}>
      <TourPage />
    </PageFrame>
  );
}
