import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { LessonPage } from "@/components/tour/lesson-page";
import { t, texts } from "@/lib/messages/t";
import "../tour.css";

export const generateMetadata = (): Metadata => texts("pages.lesson");

export default function Page(): ReactNode {
  return (
    <PageFrame title={t("pages.lesson.title")}>
      <LessonPage />
    </PageFrame>
  );
}
