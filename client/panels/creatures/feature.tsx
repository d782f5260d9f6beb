import type { Feature } from "../kit/slots.tsx";
import { findCreatures } from "./findings.ts";
import { Menu } from "./Menu.tsx";
import "./creatures.css";

export const feature: Feature = { slots: { layer: [Menu] }, findings: findCreatures };
