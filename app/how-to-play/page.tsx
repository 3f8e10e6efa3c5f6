import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BUTTONS, QUESTIONS, STRATEGY } from "@/components/learn/guide-text";
import { KeyList } from "@/components/learn/key-list";
import { RulesGuide } from "@/components/learn/rules-guide";
import { Walkthrough } from "@/components/learn/walkthrough";
import { WorkedExample } from "@/components/learn/worked-example";
import { PageFrame } from "@/components/site/page-frame";

export const metadata: Metadata = {
  title: "How to play",
  description:
    "The rules, scoring and strategy of Golf Solitaire, with a worked example to play and a short walkthrough of a whole game.",
};

const CONTENTS = {
  walkthrough: "Walkthrough",
  "rule-sets": "Rules",
  strategy: "Strategy",
  example: "Example",
  buttons: "Buttons",
  questions: "Questions",
};

function Topics({ topics }: { topics: Record<string, string> }): ReactNode {
  return (
    <div className="grid gap-x-10 gap-y-6 md:grid-cols-2">
      {Object.entries(topics).map(([heading, text]) => (
        <div key={heading}>
          <h3>{heading}</h3>
          <p className="mt-0">{text}</p>
        </div>
      ))}
    </div>
  );
}

export default function HowToPlay(): ReactNode {
  return (
    <PageFrame
      title="How to play Golf Solitaire"
      path="/how-to-play"
      lead="Play cards one rank up or down until the columns are gone. It takes a minute to learn."
    >
      <nav aria-label="On this page" className="flex flex-wrap gap-2">
        {Object.entries(CONTENTS).map(([id, label]) => (
          <a key={id} href={`#${id}`} className="button">
            {label}
          </a>
        ))}
      </nav>
      <section id="walkthrough">
        <h2>Watch a whole game</h2>
        <Walkthrough />
      </section>
      <RulesGuide />
      <section id="strategy">
        <h2>Strategy</h2>
        <Topics topics={STRATEGY} />
      </section>
      <section id="example">
        <h2>Try it: which 8?</h2>
        <WorkedExample />
      </section>
      <section id="buttons">
        <h2>The buttons</h2>
        <Topics topics={BUTTONS} />
      </section>
      <section id="keys">
        <h2>The keyboard</h2>
        <KeyList />
      </section>
      <section id="progress">
        <h2>Where your progress is kept</h2>
        <p>
          Each move is stored in this browser at once and sent to the server moments later, under a guest cookie that
          needs no sign-up. The note at the top of the table says which it has reached. With no connection you can play
          on, and everything is sent when it returns.
        </p>
        <p>
          To carry on elsewhere, open <a href="/account">Account</a> and either link the other device with a code or
          create an account. You can download or delete all your data there too.
        </p>
      </section>
      <section id="questions">
        <h2>Common questions</h2>
        <Topics topics={QUESTIONS} />
        <p className="mt-8">
          See <a href="/research">how many shuffles can be won</a>, or <a href="/">start playing</a>.
        </p>
      </section>
    </PageFrame>
  );
}
