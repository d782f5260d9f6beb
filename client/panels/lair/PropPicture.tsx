import type { VNode } from "preact";
import type { PropKind } from "../../../shared/map/model.ts";

export const PropPicture = ({ kind }: { kind: PropKind }): VNode => <small>{kind}</small>;
