import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGE_CODES, languageCodeOf } from '../lambda/languages';
import type { Recognition } from '../lambda/languages/recognition';

export function recognitionFor(locale: string): Recognition {
  // Found by its folder's name, so that the Lambda's registry need not mention it.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require(`../lambda/languages/${languageCodeOf(locale)}/recognition.ts`).recognition;
}

export const LOCALES = LANGUAGE_CODES.flatMap((code) => recognitionFor(code).locales);
export type Locale = string;

export interface ModelIntent {
  readonly name: string;
  readonly slots?: readonly { readonly name: string; readonly type: string }[];
  readonly samples: readonly string[];
}

export interface ModelType {
  readonly name: string;
  readonly values: readonly {
    readonly id?: string;
    readonly name: { readonly value: string; readonly synonyms?: readonly string[] };
  }[];
}

export interface LanguageModel {
  readonly invocationName: string;
  readonly intents: readonly ModelIntent[];
  readonly types: readonly ModelType[];
}

export interface InteractionModel {
  readonly interactionModel: { readonly languageModel: LanguageModel };
}

/** The build copies the models into dist/, so this holds for the bundled command too. */
export function modelPath(locale: Locale): string {
  return join(__dirname, '../skill-package/interactionModels/custom', `${locale}.json`);
}

export function loadModel(locale: Locale): LanguageModel {
  const model: InteractionModel = JSON.parse(readFileSync(modelPath(locale), 'utf8'));
  return model.interactionModel.languageModel;
}
