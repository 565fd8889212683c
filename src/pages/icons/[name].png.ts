import type { APIRoute, GetStaticPaths, InferGetStaticPropsType } from 'astro';
import { APP_ICONS, drawIcon } from '../../build/app-icons';

export const getStaticPaths = (() =>
  APP_ICONS.map((icon) => ({ params: { name: icon.name }, props: { icon } }))) satisfies GetStaticPaths;

export const GET: APIRoute<InferGetStaticPropsType<typeof getStaticPaths>> = async ({ props }) =>
  new Response(new Uint8Array(await drawIcon(props.icon)), { headers: { 'content-type': 'image/png' } });
