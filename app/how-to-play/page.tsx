import type { Metadata } from "next";
import type { ReactNode } from "react";
import { KeyList } from "@/components/learn/key-list";
import { RulesGuide } from "@/components/learn/rules-guide";
import { Walkthrough } from "@/components/learn/walkthrough";
import { WorkedExample } from "@/components/learn/worked-example";
import { PageFrame } from "@/components/site/page-frame";
import { Rich } from "@/components/ui/rich";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => words.pageText.guide;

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
    <PageFrame title={words.guideText.title} path="/how-to-play" lead={words.guideText.lead}>
      <nav aria-label={words.guideText.onThisPage} className="flex flex-wrap gap-2">
        {Object.entries(words.guideText.contents).map(([id, label]) => (
          <a key={id} href={`#${id}`} className="button min-h-10 grow rounded-full px-3 text-base md:grow-0 md:px-5">
            {label}
          </a>
        ))}
      </nav>
      <section id="walkthrough">
        <h2>{words.guideText.walkthrough}</h2>
        <Walkthrough />
      </section>
      <RulesGuide />
      <section id="strategy">
        <h2>{words.guideText.strategy}</h2>
        <Topics topics={words.STRATEGY} />
      </section>
      <section id="example">
        <h2>{words.guideText.example}</h2>
        <WorkedExample />
      </section>
      <section id="buttons">
        <h2>{words.guideText.buttons}</h2>
        <Topics topics={words.BUTTONS} />
      </section>
      <section id="keys">
        <h2>{words.guideText.keys}</h2>
        <KeyList />
      </section>
      <section id="progress">
        <h2>{words.guideText.progress}</h2>
        <p>{words.guideText.aboutSaving}</p>
        <p>
          <Rich text={words.guideText.aboutDevices} links={{ account: "/account" }} />
        </p>
      </section>
      <section id="questions">
        <h2>{words.guideText.questions}</h2>
        <Topics topics={words.QUESTIONS} />
        <p className="mt-8">
          <Rich text={words.guideText.onward} links={{ research: "/research", table: "/" }} />
        </p>
      </section>
    </PageFrame>
  );
}
