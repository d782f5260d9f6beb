/** One subject's way of answering a question. It counts once it stands in that subject's `hooks.answers`. */
export interface Answer {
  register(): void;
}

/** What a subject asks of those above it, which it cannot import: "what may forbid this Action?" */
export interface Question<Args extends unknown[], Result> {
  /** The first answer that any subject has, from the lowest up. */
  ask(...args: Args): Result | null;
  /** Every answer, for a question whose answers add up. */
  all(...args: Args): Result[];
  answer(reply: (...args: Args) => Result | null): Answer;
}

export function question<Args extends unknown[], Result>(): Question<Args, Result> {
  const replies = new Set<(...args: Args) => Result | null>();
  return {
    ask(...args) {
      for (const reply of replies) {
        const result = reply(...args);
        if (result !== null) return result;
      }
      return null;
    },
    all: (...args) => [...replies].map((reply) => reply(...args)).filter((result) => result !== null),
    answer: (reply) => ({ register: () => void replies.add(reply) }),
  };
}
