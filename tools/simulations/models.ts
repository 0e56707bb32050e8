import { loadModel, type LanguageModel } from '../../simulator/model';

const models = new Map<string, LanguageModel>();

/** A long run seats thousands of players, and reads each model once. */
export function modelOf(locale: string): LanguageModel {
  const model = models.get(locale) ?? loadModel(locale);
  models.set(locale, model);
  return model;
}
