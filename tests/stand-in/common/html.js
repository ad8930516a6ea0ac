// What survives sanitising, after CONST.ALLOWED_HTML_* in the type definitions.
const words = (text) => text.trim().split(/\s+/);

export const ALLOWED_TAGS = words(`
  a abbr address article aside b blockquote br button caption cite code col colgroup datalist dd del details dfn div dl
  dt em fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i iframe img input ins kbd label legend li
  main mark menu meter nav ol optgroup option output p pre progress q s samp section select small span strong sub
  summary sup table tbody td textarea tfoot th thead time tr u ul var enriched-content prose-mirror secret-block`);

export const ALLOWED_ATTRIBUTES = Object.fromEntries(
  Object.entries({
    "*": "class data-* id title style draggable aria-* tabindex dir hidden inert role lang autofocus spellcheck",
    a: "href name target rel",
    button: "disabled name type value",
    details: "name open",
    "enriched-content": "enricher",
    fieldset: "disabled",
    iframe: "src name height width loading sandbox",
    img: "height src width alt",
    input: "checked disabled name value placeholder type alt list max min readonly size step required",
    label: "for",
    meter: "value min max low high optimum",
    ol: "reversed start type",
    optgroup: "disabled label",
    option: "disabled selected label value",
    progress: "max value",
    "prose-mirror": "disabled name value toggled open",
    select: "name disabled multiple size required",
    td: "colspan headers rowspan",
    textarea: "rows cols disabled name readonly wrap required",
    th: "abbr colspan headers rowspan scope",
    time: "datetime",
  }).map(([tag, names]) => [tag, words(names)]),
);

export const ALLOWED_SCHEMES = ["http", "https", "data", "mailto"];
