export const field = (page) => page.locator('.search').getByRole('searchbox');
export const results = (page) => page.locator('ol[aria-label="Results"] > li');
export const firstLink = (page) => results(page).first().getByRole('link').first();
export const status = (page) => page.locator('.search').getByRole('status');
export const overlay = (page) => page.getByRole('dialog', { name: 'Search' });
export const search = (page, query) => page.goto(`search/?q=${encodeURIComponent(query)}`);
export const tapSearch = (page) =>
  page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name: 'Search' }).tap();

/** Holds back the matching requests until the returned function is called. */
export async function hold(page, pattern) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(pattern, (route) => promise.then(() => route.continue()));
  return resolve;
}
