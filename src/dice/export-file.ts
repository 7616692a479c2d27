export const EXPORT_VERSION = 1;
