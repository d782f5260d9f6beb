import { layRichStore } from "../fixtures/rich.ts";
import { storedGamesSuite } from "../support/stored-games.ts";

storedGamesSuite(({ data }) => ({ location: { kind: "sqlite", folder: data }, lay: () => layRichStore(data) }));
