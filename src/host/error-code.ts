/** Node, SQLite and Discord each say what went wrong in an error's `code`. */
export const codeOf = (error: unknown): unknown =>
  error instanceof Error && "code" in error ? error.code : undefined;
