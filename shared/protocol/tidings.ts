import { type Iterator as Cursor, decode, encode } from "@colyseus/schema";
import type { Entry } from "../engine/chronicle.ts";
import type { Desk } from "./desk.ts";
import type { Result } from "./messages.ts";

/** The type of the message that holds tidings, and after them the Schema patch that they explain, if there is one. */
export const TIDINGS = 0;

/** What a socket is told besides the state. */
export interface Tidings<News = Entry> {
  /** To the oldest of its commands that has had none. */
  readonly answer: Result | null;
  /** The fields that changed. */
  readonly desk: Partial<Desk> | null;
  readonly news: readonly News[];
}

export const NO_TIDINGS: Tidings<never> = { answer: null, desk: null, news: [] };

export const isEmpty = ({ answer, desk, news }: Tidings<unknown>): boolean => !answer && !desk && news.length === 0;

/** A message starts with the sum of these, with the last counted once for each entry. */
const [STORED, REFUSED, DESK, AFRESH, ENTRY] = [1, 2, 4, 8, 16];

/** An entry, with the list of its other fields and then each one's value as JSON text: its phrases. */
export interface Phrased {
  readonly id: string;
  readonly at: number;
  readonly phrases: readonly string[];
}

/** Both ends start afresh when they know this many. So a phrase's number is always one byte. */
const MAX_PHRASES = 128;
/** A longer one is what somebody typed, and is not worth keeping. */
const isKept = (phrase: string): boolean => phrase.length <= 160;

export function phrased(entry: Entry): Phrased {
  const fields: string[] = [];
  const phrases = [""];
  for (const field in entry) {
    const value: unknown = entry[field as keyof Entry];
    if (field === "id" || field === "at" || value === undefined) continue;
    fields.push(field);
    phrases.push(JSON.stringify(value));
  }
  phrases[0] = JSON.stringify(fields);
  return { id: entry.id, at: entry.at, phrases };
}

/**
 * A fight tells of the same few creatures and deeds over and over, so a phrase is spelt out once and then goes by its
 * number. A writer knows only what its own reader has been told, and so the numbers give nothing away.
 */
export class TidingsWriter {
  readonly #numbers = new Map<string, number>();
  #at = 0;

  /** Lets a new reader follow from the next message on, beside those who have followed so far. */
  startAfresh(): void {
    this.#numbers.clear();
  }

  write(bytes: Uint8Array, cursor: Cursor, { answer, desk, news }: Tidings<Phrased>): void {
    const numbers = this.#numbers;
    let heading = ENTRY * news.length + (desk ? DESK : 0);
    if (answer) heading += answer.ok ? STORED : REFUSED;
    if (news.length > 0 && (numbers.size === 0 || numbers.size >= MAX_PHRASES)) {
      heading += AFRESH;
      numbers.clear();
      this.#at = 0;
    }
    encode.number(bytes, heading, cursor);
    if (answer?.ok === false) encode.string(bytes, JSON.stringify(answer), cursor);
    if (desk) encode.string(bytes, JSON.stringify(desk), cursor);
    for (const { id, at, phrases } of news) {
      encode.string(bytes, id, cursor);
      encode.number(bytes, at - this.#at, cursor);
      this.#at = at;
      for (const phrase of phrases) {
        const number = numbers.get(phrase);
        if (number !== undefined) encode.number(bytes, number, cursor);
        else encode.string(bytes, phrase, cursor);
        if (number === undefined && isKept(phrase) && numbers.size < MAX_PHRASES) numbers.set(phrase, numbers.size);
      }
    }
  }
}

export class TidingsReader {
  /** Entries share these, which is sound because an entry is never changed. */
  #values: unknown[] = [];
  #at = 0;

  read(bytes: Uint8Array, cursor: Cursor): Tidings {
    const heading = decode.number(bytes, cursor);
    let answer: Result | null = heading & STORED ? { ok: true } : null;
    if (heading & REFUSED) answer = JSON.parse(decode.string(bytes, cursor));
    const desk = heading & DESK ? JSON.parse(decode.string(bytes, cursor)) : null;
    if (heading & AFRESH) {
      this.#values = [];
      this.#at = 0;
    }
    const news: Entry[] = [];
    while (ENTRY * (news.length + 1) <= heading) {
      const id = decode.string(bytes, cursor);
      this.#at += decode.number(bytes, cursor);
      const entry: Record<string, unknown> = { id, at: this.#at };
      for (const field of this.#value(bytes, cursor) as string[]) entry[field] = this.#value(bytes, cursor);
      news.push(entry as unknown as Entry);
    }
    return { answer, desk, news };
  }

  #value(bytes: Uint8Array, cursor: Cursor): unknown {
    if (!decode.stringCheck(bytes, cursor)) return this.#values[decode.number(bytes, cursor)];
    const phrase = decode.string(bytes, cursor);
    const value: unknown = JSON.parse(phrase);
    if (isKept(phrase)) this.#values.push(value);
    return value;
  }
}
