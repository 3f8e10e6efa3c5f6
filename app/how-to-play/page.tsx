import type { Metadata } from "next";
import type { ReactNode } from "react";
import { KeyList } from "@/components/learn/key-list";
import { RulesGuide } from "@/components/learn/rules-guide";
import { Walkthrough } from "@/components/learn/walkthrough";
import { WorkedExample } from "@/components/learn/worked-example";
import { PageFrame } from "@/components/site/page-frame";
import { Rich } from "@/components/ui/rich";
import { BUTTONS, guideText as text, QUESTIONS, STRATEGY } from "@/lib/messages/guide";
import { pageText } from "@/lib/messages/pages";

export const metadata: Metadata = pageText.guide;

function Topics({ topics }: { topics: Record<string, string> }): ReactNode {
  return (
    <div className="topics">
      {Object.entries(topics).map(([heading, paragraph]) => (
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
    <PageFrame title={text.title} path="/how-to-play" lead={text.lead}>
      <nav aria-label={text.onThisPage} className="flex flex-wrap gap-2">
        {Object.entries(text.contents).map(([id, label]) => (
          <a key={id} href={`#${id}`} className="button min-h-10 grow rounded-full px-3 text-base md:grow-0 md:px-5">
            {label}
          </a>
        ))}
      </nav>
      <section id="walkthrough">
        <h2>{text.walkthrough}</h2>
        <Walkthrough />
      </section>
      <RulesGuide />
      <section id="strategy">
        <h2>{text.strategy}</h2>
        <Topics topics={STRATEGY} />
      </section>
      <section id="example">
        <h2>{text.example}</h2>
        <WorkedExample />
      </section>
      <section id="buttons">
        <h2>{text.buttons}</h2>
        <Topics topics={BUTTONS} />
      </section>
      <section id="keys">
        <h2>{text.keys}</h2>
        <KeyList />
      </section>
      <section id="progress">
        <h2>{text.progress}</h2>
        <p>{text.aboutSaving}</p>
        <p>
          <Rich text={text.aboutDevices} links={{ account: "/account" }} />
        </p>
      </section>
      <section id="questions">
        <h2>{text.questions}</h2>
        <Topics topics={QUESTIONS} />
        <p className="mt-8">
          <Rich text={text.onward} links={{ research: "/research", table: "/" }} />
        </p>
      </section>
    </PageFrame>
  );
}
