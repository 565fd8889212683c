import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { ruleSchema, rulingFileSchema, storySchema, systemSchema, termFileSchema } from './content/schemas';

const files = (folder: string, pattern: string) => glob({ base: `src/content/${folder}`, pattern });

export const collections = {
  systems: defineCollection({ loader: files('systems', '*.mdx'), schema: systemSchema }),
  rules: defineCollection({ loader: files('rules', '*/*.mdx'), schema: ruleSchema }),
  rulings: defineCollection({ loader: files('rulings', '*.yaml'), schema: rulingFileSchema }),
  stories: defineCollection({ loader: files('stories', '*.yaml'), schema: storySchema }),
  glossary: defineCollection({ loader: files('glossary', '*.yaml'), schema: termFileSchema }),
};
