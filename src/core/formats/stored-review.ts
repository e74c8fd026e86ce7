// A copy of a plan's comment, kept beside its envelope, so that a job which has overwritten that
// comment can put it back. It is not encrypted, and holds only what the comment shows.
import * as v from 'valibot';
import { parseJson } from '../json.ts';
import { parseAs } from '../schema.ts';
import type { Page } from './comment.ts';

const storedReview = v.object({
  version: v.literal(1),
  heading: v.string(),
  status: v.string(),
  review: v.string(),
});

export function encodeStoredReview({ heading, status, review }: Page): string {
  return JSON.stringify({ version: 1, heading, status, review });
}

/** Returns undefined for a text that is no stored review. */
export function parseStoredReview(text: string): Page | undefined {
  return parseAs(storedReview, parseJson(text));
}
