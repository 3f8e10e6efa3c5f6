import { z } from "zod";
import { DIFFICULTIES, LEVELS } from "../engine/deal";
import { MAX_DEAL_NUMBER, parseDealNumber } from "../engine/deal-number";
import { LayoutError, parseLayout } from "../engine/layout";
import { MAX_MOVES_PER_LINE, MOVE_LOG_PATTERN } from "../engine/move";
import { STATUSES } from "../engine/position";
import { HOLES, parseCourse } from "../engine/round";
import { DEFAULT_RULES, RULE_SETS } from "../engine/rules";
import { explainLayoutProblem } from "../messages/faults";
import { MAX_NAME_LENGTH } from "./limits";

const MAX_LAYOUT_LENGTH = 1000;
const NO_ID = "00000000-0000-0000-0000-000000000000";
const MAX_INVITE_LENGTH = 200;

export const rules = z.enum(RULE_SETS);
export const rulesOrDefault = rules.default(DEFAULT_RULES);
export const difficulty = z.enum(DIFFICULTIES);
export const level = z.enum(LEVELS);

export const layout = z
  .string()
  .max(MAX_LAYOUT_LENGTH)
  .describe("52 cards separated by spaces: each column from buried to exposed, the waste card, then the stock.")
  .transform((text, context) => {
    try {
      return parseLayout(text);
    } catch (error) {
      if (!(error instanceof LayoutError)) throw error;
      context.addIssue(explainLayoutProblem(error.problem));
      return z.NEVER;
    }
  });

const DEAL_NUMBER_RANGE = `a whole number from 1 to ${MAX_DEAL_NUMBER}`;

export const dealNumber = z
  .string()
  .describe(`PySolFC's deal number: ${DEAL_NUMBER_RANGE}.`)
  .transform((text, context) => {
    const number = parseDealNumber(text);
    if (number === null) context.addIssue(`must be ${DEAL_NUMBER_RANGE}`);
    return number ?? z.NEVER;
  });

export const moves = z
  .string()
  .max(MAX_MOVES_PER_LINE, `a line holds at most ${MAX_MOVES_PER_LINE} moves`)
  .regex(MOVE_LOG_PATTERN, {
    error: ({ input }) => {
      const characters = [...String(input)];
      const index = characters.findIndex((character) => !MOVE_LOG_PATTERN.test(character));
      return `${JSON.stringify(characters[index])} at index ${index} is not a move: use 1-7, d, r, u or h`;
    },
  })
  .describe("A move log: 1-7 plays a column, d draws, r restarts, u takes back, h records help.");

export const outcome = z.object({
  status: z.enum(STATUSES),
  cardsLeft: z.int(),
  stockLeft: z.int(),
  score: z.int(),
  assisted: z.boolean(),
});

export const deal = z.object({
  rules,
  layout: z.string(),
  number: z.string().nullable(),
  winnable: z.boolean(),
  best: z.int(),
  difficulty: difficulty.nullable(),
  beginner: z.literal(true).optional().describe("Present on a deal built for beginners."),
});

// Postgres has no year 0.
export const date = z.iso
  .date("must be a date, as YYYY-MM-DD")
  .refine((text) => !text.startsWith("0000"), "has no such year");

export const streak = z.object({ current: z.int(), best: z.int() });

const COURSE = `${HOLES} deals joined by dashes, each a deal number or a layout's code of 52 letters`;

export const course = z
  .string()
  .describe(`${COURSE}.`)
  .transform((text, context) => {
    const course = parseCourse(text);
    if (course === null) context.addIssue(`must be ${COURSE}`);
    return course ?? z.NEVER;
  });

/** Why a name cannot be kept, or null if it can. */
export function nameProblem(name: unknown): string | null {
  if (typeof name !== "string") return "A name must be text.";
  if (/^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(name)) return "A name cannot be blank.";
  if (name.length > MAX_NAME_LENGTH) return `A name holds at most ${MAX_NAME_LENGTH} characters.`;
  return /[\p{Cc}\u202a-\u202e\u2066-\u2069]/u.test(name) ? "A name cannot hold control characters." : null;
}

/** Of a player or a club. */
export const name = z
  .string()
  .trim()
  .refine((text) => !/\p{Cs}/u.test(text), "A name must be well-formed Unicode.")
  .refine((text) => !nameProblem(text), { error: ({ input }) => nameProblem(input)! })
  .meta({ minLength: 1, maxLength: MAX_NAME_LENGTH });

export const invite = z
  .string()
  .trim()
  .max(MAX_INVITE_LENGTH)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must be the end of an invitation link");

/** A UUID. Any other text reads as one that nothing has, and so gets the same 404. */
export const rowId = z
  .string()
  .transform((text) => z.guid().safeParse(text).data ?? NO_ID)
  .pipe(z.string().toLowerCase());
