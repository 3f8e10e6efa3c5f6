/** Reads rows a page at a time. `read` is given the last row of the page before, and a page that is not full ends it. */
export async function* pagesOf<Row>(
  size: number,
  read: (take: number, last: Row | undefined) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let page: Row[] | undefined; page === undefined || page.length === size;) {
    page = await read(size, page?.at(-1));
    yield page;
  }
}
