// Writes to the page that do nothing when nothing has changed, since even an idle write can cost a restyle.

export function addElement(parent: Element, className: string, tag = "div"): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** True is written as an empty value. False and undefined remove the attribute. */
export function setAttribute(element: Element, name: string, value: string | number | boolean | undefined): void {
  const text = value === undefined || value === false ? null : value === true ? "" : String(value);
  if (text === element.getAttribute(name)) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

export function setText(element: Element, text: string | number): void {
  if (element.textContent === String(text)) return;
  // A translated page has elements of its own in place of the text.
  if (element.firstChild instanceof Text && !element.firstChild.nextSibling) element.firstChild.data = String(text);
  else element.textContent = String(text);
}
