import { fileURLToPath } from "node:url";

/** A file that ships with the package. This module sits one level down, in `src/` as in `dist/`. */
export const packageFile = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
