import { PlainError } from "../problem.ts";

export async function checkMap(file: string): Promise<void> {
  throw new PlainError("input", `${file} cannot be checked.`);
}
