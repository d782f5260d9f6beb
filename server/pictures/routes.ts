import { Router } from "express";
import type { Context } from "../http/access.ts";

export function pictureRoutes(_context: Context): Router {
  return Router();
}
