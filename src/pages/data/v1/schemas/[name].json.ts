import type { APIRoute, GetStaticPaths } from 'astro';
import { FILE_NAMES, type FileName, jsonSchemaOf } from '../../../../build/export/schemas';

export const getStaticPaths = (() => FILE_NAMES.map((name) => ({ params: { name } }))) satisfies GetStaticPaths;

export const GET: APIRoute<object, { name: FileName }> = ({ params }) => Response.json(jsonSchemaOf(params.name));
