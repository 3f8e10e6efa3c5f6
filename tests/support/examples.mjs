const ENTITIES = { "&quot;": '"', "&#x27;": "'", "&lt;": "<", "&gt;": ">", "&amp;": "&" };

/** The examples on a site's /developers, by id, as a reader would copy them. */
export async function examplesOn(site) {
  const page = await (await fetch(`${site}/developers`)).text();
  const listings = page.matchAll(/data-example="(\w+)" data-language="(\w+)">([^<]*)<\/pre>/g);
  return Object.fromEntries(
    [...listings].map(([, id, language, html]) => [
      id,
      { language, code: html.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity]) },
    ]),
  );
}
