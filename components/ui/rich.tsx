import { createElement, type ReactNode } from "react";
import type { AllOf } from "@/lib/messages/catalogue";
import type { RichSentences } from "@/lib/messages/generated/keys";
import { piecesOf } from "@/lib/messages/t";

const STYLES = { b: "strong", kbd: "kbd", code: "code" };

interface Given {
  values?: object;
  /** Addresses by tag: `<guide>the guide</guide>` is a link to `links.guide`. */
  links?: Record<string, string>;
  /** What goes in place of `<name></name>`. */
  slots?: Record<string, ReactNode>;
}

/** A sentence with tags: `<b>`, `<kbd>`, `<code>`, and those that it is given. */
export function Rich<Key extends keyof RichSentences>(props: { id: Key } & AllOf<RichSentences[Key]>): ReactNode {
  const { values, links = {}, slots = {} } = props as Given;
  const tags: Record<string, (inner: ReactNode[]) => ReactNode> = {};
  let key = 0;
  for (const [tag, element] of Object.entries(STYLES))
    tags[tag] = (inner) => createElement(element, { key: key++ }, ...inner);
  for (const [tag, href] of Object.entries(links))
    tags[tag] = (inner) => createElement("a", { key: key++, href }, ...inner);
  for (const [tag, content] of Object.entries(slots)) tags[tag] = () => <bdi key={key++}>{content}</bdi>;

  // Each piece gets an element of its own, since page translation replaces bare text under React's feet.
  return [piecesOf<ReactNode>(props.id, { ...tags, ...values })]
    .flat()
    .map((piece) => (typeof piece === "string" ? <span key={key++}>{piece}</span> : piece));
}
