import { join, resolve } from "node:path";
import envPaths from "env-paths";
import proxyAddr from "proxy-addr";
import { z } from "zod";
import { DEFAULT_POOL_SIZE, MAX_POOL_SIZE, MIN_POOL_SIZE } from "../../api/limits";
import { BadSettingError } from "./setup-error";

const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const inRange = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  return z.string().refine(inRange, `must be a whole number from ${min} to ${max}`).transform(Number);
}

function isOrigin(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

function areAddresses(addresses: string[]): boolean {
  try {
    proxyAddr.compile(addresses);
    return true;
  } catch {
    return false;
  }
}

const environment = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must be a URL such as postgresql://user:password@host/database")
    .optional(),
  GOLF_DATA_DIR: z.string().default(envPaths("golf-solitaire", { suffix: "" }).data),
  GOLF_BACKUP_DIR: z.string().optional(),
  GOLF_URL: z.string().refine(isOrigin, "must be an origin with no path, such as https://golf.example.com").optional(),
  GOLF_SECRET: z.string().optional(),
  GOLF_TRUSTED_PROXIES: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .refine(areAddresses, "must list addresses or ranges, such as 127.0.0.1,10.0.0.0/8")
    .default([]),
  GOLF_RATE_LIMIT: z.enum(["on", "off"], 'must be "on" or "off"').default("on"),
  GOLF_POOL_SIZE: wholeNumber(MIN_POOL_SIZE, MAX_POOL_SIZE).default(DEFAULT_POOL_SIZE),
  GOLF_LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).optional(),
  GOLF_METRICS_TOKEN: z.string().min(16, "must be at least 16 characters long").optional(),
  GOLF_CONTACT: z
    .string()
    .transform((text) => text.replace(/^mailto:/i, ""))
    .refine(
      (text) => z.email().safeParse(text).success || z.url({ protocol: /^https?$/ }).safeParse(text).success,
      "must be an email address, or a web address that starts with https://",
    )
    .optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: "must be a URL such as smtps://user:password@mail.example.com" })
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]*\S@\S[^\r\n]*$/, "must be an address, such as Golf <golf@example.com>")
    .optional(),
});

export const SETTING_NAMES: string[] = Object.keys(environment.shape);

export interface Settings {
  port: number;
  host: string;
  databaseUrl: string | undefined;
  dataDir: string;
  /** Null if the site makes no backups by itself. */
  backupDir: string | null;
  publicOrigin: string | undefined;
  secret: string | undefined;
  trustedProxies: string[];
  rateLimit: boolean;
  poolSize: number;
  logLevel: (typeof LOG_LEVELS)[number] | undefined;
  metricsToken: string | undefined;
  contact: string | null;
  mail: { smtpUrl: string; from: string } | null;
}

/** Reads the environment, where a blank variable counts as unset. Errors never repeat a value: it may be a secret. */
export function readSettings(variables: Record<string, string | undefined>): Settings {
  const given = Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data: env, error } = environment.safeParse(Object.fromEntries(given));
  if (error)
    throw new BadSettingError(
      `${error.issues.map(({ path, message }) => `${String(path[0])} ${message}`).join("; ")}.`,
    );
  if (env.SMTP_URL && !env.MAIL_FROM) throw new BadSettingError("MAIL_FROM must be set along with SMTP_URL.");
  const backupDir = env.GOLF_BACKUP_DIR ?? (env.DATABASE_URL ? "off" : join(env.GOLF_DATA_DIR, "backups"));
  return {
    port: env.PORT,
    host: env.HOST,
    databaseUrl: env.DATABASE_URL,
    dataDir: resolve(env.GOLF_DATA_DIR),
    backupDir: backupDir === "off" ? null : resolve(backupDir),
    publicOrigin: env.GOLF_URL && new URL(env.GOLF_URL).origin,
    secret: env.GOLF_SECRET,
    trustedProxies: env.GOLF_TRUSTED_PROXIES,
    rateLimit: env.GOLF_RATE_LIMIT === "on",
    poolSize: env.GOLF_POOL_SIZE,
    logLevel: env.GOLF_LOG_LEVEL,
    metricsToken: env.GOLF_METRICS_TOKEN,
    contact: env.GOLF_CONTACT ?? null,
    mail: env.SMTP_URL && env.MAIL_FROM ? { smtpUrl: env.SMTP_URL, from: env.MAIL_FROM } : null,
  };
}
