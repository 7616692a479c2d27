/** Something that whoever runs Sexton can put right. Its message is one line: the cause, then the fix. */
export class HostError extends Error {}
