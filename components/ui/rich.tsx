import type { ReactNode } from "react";

const ELEMENTS = { b: "strong", kbd: "kbd", code: "code" } as const;

interface RichProps {
  /** A sentence from the catalogue. It may hold `<b>`, `<kbd>`, `<code>`, and the tags named below, none inside another. */
  text: string;
  /** Addresses by tag: `<guide>the guide</guide>` is a link to `links.guide`. */
  links?: Record<string, string>;
  /** What goes in place of `<name></name>`. Users' text comes this way, so it is never read for tags. */
  slots?: Record<string, ReactNode>;
}

/** Each piece gets an element of its own, since page translation replaces bare text under React's feet. */
export function Rich({ text, links = {}, slots = {} }: RichProps): ReactNode {
  return [...text.matchAll(/<(\w+)>(.*?)<\/\1>|[^<]+|</g)].map(([piece, tag, inner], index) => {
    if (tag in slots) return <bdi key={index}>{slots[tag]}</bdi>;
    if (tag in links)
      return (
        <a key={index} href={links[tag]}>
          {inner}
        </a>
      );
    const Element = tag in ELEMENTS ? ELEMENTS[tag as keyof typeof ELEMENTS] : "span";
    return <Element key={index}>{inner ?? piece}</Element>;
  });
}
