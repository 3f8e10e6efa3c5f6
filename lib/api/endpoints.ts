// Types alone, so that the browser's calls are checked against the operations without loading zod.
import type { z } from "zod";
import type { AnyOperation } from "./operations";

/** A part of a request, which may be left out when nothing in it is required. */
type Part<Operation, Name extends string> =
  Operation extends Record<Name, infer Schema extends z.ZodType>
    ? object extends z.input<Schema>
      ? Partial<Record<Name, z.input<Schema>>>
      : Record<Name, z.input<Schema>>
    : Partial<Record<Name, never>>;

type OwnEndpoints = {
  [Operation in AnyOperation as `${Uppercase<Operation["method"]>} ${Operation["path"]}`]: {
    input: Part<Operation, "params"> & Part<Operation, "query"> & Part<Operation, "body">;
    answer: z.output<Operation["response"]>;
  };
};

export interface AuthUser {
  id: string;
  name: string;
  email: string;
  emailVerified: boolean;
  isAnonymous?: boolean;
}

type Nothing = Record<string, never>;
type Get<Answer> = { input: Nothing; answer: Answer };
type Post<Body, Answer = unknown> = { input: { body: Body }; answer: Answer };

/** The routes that better-auth serves, as far as the pages use them. */
interface AuthEndpoints {
  "GET /api/auth/get-session": Get<{ user: AuthUser; session: { id: string } } | null>;
  "GET /api/auth/list-sessions": Get<{ id: string; token: string; userAgent: string | null; updatedAt: string }[]>;
  "GET /api/auth/passkey/list-user-passkeys": Get<{ id: string; createdAt: string }[]>;
  "POST /api/auth/sign-in/anonymous": Post<Nothing, { user: AuthUser }>;
  "POST /api/auth/sign-in/email": Post<{ email: string; password: string }>;
  "POST /api/auth/sign-up/email": Post<{ name: string; email: string; password: string }>;
  "POST /api/auth/sign-out": Post<Nothing>;
  "POST /api/auth/update-user": Post<{ name: string }>;
  "POST /api/auth/change-password": Post<{ currentPassword: string; newPassword: string; revokeOtherSessions: true }>;
  "POST /api/auth/request-password-reset": Post<{ email: string }>;
  "POST /api/auth/reset-password": Post<{ newPassword: string; token: string }>;
  "POST /api/auth/send-verification-email": Post<{ email: string }>;
  "POST /api/auth/revoke-session": Post<{ token: string }>;
  "POST /api/auth/passkey/delete-passkey": Post<{ id: string }>;
}

type Endpoints = OwnEndpoints & AuthEndpoints;

/** A method and a path, such as `PUT /api/games/{id}`. */
export type Endpoint = keyof Endpoints;
export type InputOf<Name extends Endpoint> = Endpoints[Name]["input"];
export type AnswerOf<Name extends Endpoint> = Endpoints[Name]["answer"];
