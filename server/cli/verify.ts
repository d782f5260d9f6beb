import { readFile } from "node:fs/promises";
import { type Anchors, verifyLedger } from "../../shared/protocol/ledger.ts";
import { PlainError } from "../problem.ts";

export async function verify(path: string, anchors: Anchors): Promise<void> {
  const file: unknown = await readFile(path)
    .then((bytes) => new Response(bytes).json())
    .catch((error: NodeJS.ErrnoException) => {
      throw new PlainError("input", `${path} cannot be read as a dice record (${error.code ?? "it is not JSON"}).`);
    });
  const verdict = verifyLedger(file, anchors);
  if (!verdict.ok) throw new PlainError("input", verdict.reason);
  const { rolls, dice, unchecked, salts, commitment, seal } = verdict.value;
  console.log(`All ${rolls} rolls (${dice} dice) follow from the committed seed and ${salts.length} browsers' stirs.`);
  if (unchecked > 0) console.log(`${unchecked} more cannot be checked, since the record has no seed for them.`);
  console.log(`Commitment ${commitment}\nSeal       ${seal}`);
  if (!anchors.commitment || !anchors.seal) console.log("Compare these two with what the table showed.");
}
