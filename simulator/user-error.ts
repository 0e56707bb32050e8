/** A problem that the person at the keyboard can put right. It is printed as one line. */
export class UserError extends Error {}
