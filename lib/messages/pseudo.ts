// The pseudo-language. On its pages any plain letter is English left in the code, and clipped text shows early.

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

/** Doubling the vowels adds about a third, as German or French does. Tags and links stay as they are. */
const stretchText = (text: string): string =>
  text.replace(/<\/?\w+>|https?:\S+|([a-z])/gi, (match, letter?: string) =>
    letter ? ACCENTED[PLAIN.indexOf(letter)].repeat(/[aeiou]/.test(letter) ? 2 : 1) : match,
  );

/** Stretches every string that a message holds or gives. */
export function stretch<Message>(message: Message): Message {
  if (typeof message === "string") return stretchText(message) as Message;
  if (typeof message === "function") return ((...args: unknown[]) => stretch(message(...args))) as Message;
  if (Array.isArray(message)) return message.map(stretch) as Message;
  if (typeof message !== "object" || message === null) return message;
  return Object.fromEntries(Object.entries(message).map(([name, part]) => [name, stretch(part)])) as Message;
}
