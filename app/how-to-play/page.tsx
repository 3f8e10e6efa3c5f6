import type { Metadata } from "next";
import type { ReactNode } from "react";
import { KeyList } from "@/components/table/key-list";
import { RulesGuide } from "@/components/learn/rules-guide";
import { Walkthrough } from "@/components/learn/walkthrough";
import { WorkedExample } from "@/components/learn/worked-example";
import { PageFrame } from "@/components/site/page-frame";
import { Rich } from "@/components/ui/rich";
import { t, texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => texts("pages.guide");

function Topics({ topics }: { topics: { heading: string; paragraph: string }[] }): ReactNode {
  return (
    <div className="topics">
      {topics.map(({ heading, paragraph }) => (
        <div key={heading} className="panel">
          <h3>{heading}</h3>
          <p className="mt-0">{paragraph}</p>
        </div>
      ))}
    </div>
  );
}

export default function HowToPlay(): ReactNode {
  return (
    <PageFrame title={t("guide.title")} path="/how-to-play" lead={t("guide.lead")}>
      <nav aria-label={t("guide.onThisPage")} className="flex flex-wrap gap-2">
        {Object.entries(texts("guide.contents")).map(([id, label]) => (
          <a key={id} href={`#${id}`} className="button min-h-10 grow rounded-full px-3 text-base md:grow-0 md:px-5">
            {label}
          </a>
        ))}
      </nav>
      <section id="walkthrough">
        <h2>{t("guide.walkthrough")}</h2>
        <Walkthrough />
      </section>
      <RulesGuide />
      <section id="strategy">
        <h2>{t("guide.strategy")}</h2>
        <Topics topics={Object.values(texts("guide.advice"))} />
      </section>
      <section id="example">
        <h2>{t("guide.example")}</h2>
        <WorkedExample />
      </section>
      <section id="buttons">
        <h2>{t("guide.buttons")}</h2>
        <Topics topics={Object.values(texts("guide.tools"))} />
      </section>
      <section id="keys">
        <h2>{t("guide.keys")}</h2>
        <KeyList />
      </section>
      <section id="progress">
        <h2>{t("guide.progress")}</h2>
        <p>{t("guide.aboutSaving")}</p>
        <p>
          <Rich id="guide.aboutDevices" links={{ account: "/account" }} />
        </p>
      </section>
      <section id="questions">
        <h2>{t("guide.questions")}</h2>
        <Topics topics={Object.values(texts("guide.answers"))} />
        <p className="mt-8">
          <Rich id="guide.onward" links={{ research: "/research", table: "/" }} />
        </p>
      </section>
    </PageFrame>
  );
}
