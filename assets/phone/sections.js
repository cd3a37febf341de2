// Draws what the table describes. Words only ever become text nodes, never markup.

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

export const art = (name) => `art/${name}.svg`;
export const picture = (name) => name && element("img", { src: art(name), alt: "" });
const text = (kind, words) => words && element("span", { class: kind }, words, " ");

function face(tile) {
  const parts = tile.parts?.map((part) =>
    element("span", { class: "part" }, picture(part.picture), text("name", part.words), text("count", part.badge)),
  );
  const row = parts && element("span", { class: "parts" }, parts);
  return [
    picture(tile.picture),
    element("span", { class: "about" }, text("words", tile.words), row, text("detail", tile.detail)),
    text("badge", tile.badge),
  ];
}

const classes = (named) => Object.keys(named).filter((name) => named[name]).join(" ");
const looks = (tile) => classes({ tile: true, lit: tile.is_lit, dim: tile.is_dim });

function list(kind, tiles) {
  const item = (tile) => element("li", { class: looks(tile) }, face(tile));
  return tiles && element("ul", { class: kind, role: "list" }, tiles.map(item));
}

// A choice is remembered by its picture and words, since an update may move it along the row.
function pick(field, key, { drafts }) {
  const options = field.options.map((tile, place) => {
    const identity = `${tile.picture}/${tile.words}/${tile.detail ?? ""}`;
    const input = element("input", {
      type: "radio",
      name: field.name,
      value: place,
      required: true,
      checked: field.options.length === 1 || drafts.get(key) === identity,
      "data-key": `${key}/${identity}`,
      onchange: () => drafts.set(key, identity),
    });
    return element("label", { class: looks(tile) }, input, face(tile));
  });
  const legend = element("legend", {}, field.label);
  return element("fieldset", {}, legend, element("div", { class: "tiles" }, options));
}

function counter(described, formKey, { drafts, words }) {
  const { name, label, detail, picture: look, least = 0, most = 0, start = 0 } = described;
  const key = `${formKey}/${name}`;
  const within = (value) => Math.min(most, Math.max(least, Math.round(value) || 0));
  const input = element("input", {
    type: "number",
    inputmode: "numeric",
    id: key,
    name,
    min: least,
    max: most,
    required: true,
    value: within(drafts.get(key) ?? start),
    "data-key": key,
    onfocus: () => input.select(),
    oninput: keep,
  });
  const spoken = element("span", { class: "unseen", "aria-live": "polite" });
  const step = (by, icon, wording) => {
    const onclick = () => {
      input.value = spoken.textContent = within(within(input.valueAsNumber) + by);
      keep();
    };
    const name = wording.replace("{what}", () => label);
    const attributes = { type: "button", "aria-label": name, "data-key": `${key}/${icon}`, onclick };
    return element("button", attributes, picture(`icons/${icon}`));
  };
  const about = element("span", { class: "about" }, text("words", label), text("detail", detail));
  const title = element("label", { for: key }, picture(look), about);
  const [fewer, more] = [step(-1, "minus", words.fewer), step(1, "plus", words.more)];
  const kind = input.valueAsNumber ? "counter some" : "counter";
  const row = element("div", { class: kind }, title, fewer, input, more, spoken);

  function keep() {
    drafts.set(key, input.valueAsNumber || 0);
    row.classList.toggle("some", input.valueAsNumber > 0);
    row.dispatchEvent(new Event("count", { bubbles: true }));
  }

  return row;
}

function counters(field, formKey, context) {
  const rows = field.counters.map((each) => counter(each, formKey, context));
  if (!field.label) return element("div", { class: "lone" }, rows);
  return element("fieldset", {}, element("legend", {}, field.label), rows);
}

// A form with several lists of counters is too long to see at once, so its sum is by its button.
function recap(lists, node, { words }) {
  const holder = element("div", { class: "recap" });
  const row = ({ label, counters }) => {
    const chosen = counters.map((each) => [each, node.elements[each.name].valueAsNumber]);
    const parts = chosen
      .filter(([, count]) => count > 0)
      .map(([each, count]) => ({ picture: each.picture, words: each.label, badge: `×${count}` }));
    return { words: label, parts: parts.length ? parts : [{ picture: "icons/no", words: words.nothing }] };
  };
  const draw = () => holder.replaceChildren(list("rows", lists.map(row)));
  node.addEventListener("count", draw);
  draw();
  return holder;
}

function digits({ name, label, length }, key) {
  const input = element("input", {
    name,
    inputmode: "numeric",
    autocomplete: "off",
    pattern: `[0-9]{${length}}`,
    maxlength: length,
    required: true,
    "data-key": key,
  });
  return element("label", { class: "digits" }, label, input);
}

function form(described, context) {
  const { id, label, fields = [] } = described;
  const inputs = fields.map((field) => {
    if (field.counters) return counters(field, id, context);
    return (field.options ? pick : digits)(field, `${id}/${field.name}`, context);
  });
  const onsubmit = (event) => {
    event.preventDefault();
    const given = [...new FormData(event.target)].map(([name, value]) => [name, Number(value)]);
    context.reply(id, Object.fromEntries(given));
  };
  const kind = classes({ send: true, quiet: described.is_quiet, final: described.is_final });
  const button = element("button", { class: kind, "data-key": id }, picture(described.picture), label);
  const node = element("form", { onsubmit }, inputs, button);
  const lists = fields.filter((field) => field.counters);
  if (lists.length > 1) button.before(recap(lists, node, context));
  return node;
}

export function section(described, context) {
  const { id, heading, words, folded_under: icon, forms = [] } = described;
  const title = heading && element("h2", {}, heading);
  const body = [
    words && element("p", {}, words),
    list("tiles", described.tiles),
    list("rows", described.rows),
    ...forms.map((each) => form(each, context)),
  ];
  if (!icon) {
    const isBare = !(heading || words || described.rows || forms.some((each) => each.fields));
    return element("section", { class: isBare ? "bare" : "card" }, title, body);
  }
  const key = `open/${id}`;
  const summary = element("summary", { "data-key": key }, picture(icon), title);
  const ontoggle = (event) => context.drafts.set(key, event.target.open);
  const open = context.drafts.get(key) ?? false;
  return element("details", { class: "card", open, ontoggle }, summary, body);
}
