export const acts = () => [];

export const questions = [];
