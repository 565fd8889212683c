import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { ruleSchema, rulingFileSchema, storySchema, systemSchema, termFileSchema } from './content/schemas';

/** Loads the matching files of each system. A rule's id is `<system>/<name>`; any other file has its system's id. */
const files = (pattern: string) =>
  glob({
    base: 'src/content',
    pattern: `*/${pattern}`,
    generateId: ({ entry }) => entry.replace(/\/rules(\/.*)\.mdx$|\/.*/, '$1'),
  });

export const collections = {
  systems: defineCollection({ loader: files('index.mdx'), schema: systemSchema }),
  rules: defineCollection({ loader: files('rules/*.mdx'), schema: ruleSchema }),
  rulings: defineCollection({ loader: files('rulings.yaml'), schema: rulingFileSchema }),
  stories: defineCollection({ loader: files('example.yaml'), schema: storySchema }),
  glossary: defineCollection({ loader: files('glossary.yaml'), schema: termFileSchema }),
};
